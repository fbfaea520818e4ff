// Draws the home-screen icons from the favicon, and the picture shown when a page is shared.
import { readFile } from 'node:fs/promises';
import { settings } from '@cobijo/domain/shared/settings';
import { fromRoot } from '../launcher/paths';
import { withBrowser } from './browser';

const ICONS = { 'apple-touch-icon.png': 180, 'icon-192.png': 192, 'icon-512.png': 512 };
const FONT = 'node_modules/@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2';

const base64 = (path: string) => readFile(fromRoot(path), 'base64');
const favicon = await readFile(fromRoot('web/public/favicon.svg'), 'utf8');

const shareCard = `<style>
  @font-face { font-family: Figtree; font-weight: 300 900; src: url(data:font/woff2;base64,${await base64(FONT)}); }
  body { margin: 72px; overflow: hidden; background: #0b3b37; color: #fff; font: 650 40px Figtree; }
  p { display: flex; align-items: center; gap: 4px; margin: 0 0 0 -16px; }
  svg { width: 80px; }
  h1 { width: 540px; margin-top: 90px; font-size: 76px; line-height: 1.04; letter-spacing: -0.035em; }
  img { position: fixed; right: 72px; bottom: 0; width: 480px; border-radius: 240px 240px 0 0; box-shadow: 0 0 0 28px #0f5c52; }
</style>
<p>${favicon}${settings.brand}</p>
<h1>Telemedicina y cobertura de salud</h1>
<img src="data:image/webp;base64,${await base64('web/src/content/media/home.webp')}">`;

await withBrowser(async (browser) => {
  const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
  await page.setContent(shareCard);
  await page.screenshot({ path: fromRoot('web/public/share.jpg'), quality: 88 });

  await page.setContent(`<body style="margin: 0; background: #0b3b37">${favicon}</body>`);
  for (const [file, size] of Object.entries(ICONS)) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: fromRoot('web/public', file) });
  }
});
