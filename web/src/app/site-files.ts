import { settings } from '@cobijo/domain/shared/settings';
import { paths } from '@/lib/paths';
import { addressOf } from './page-head';
import { PUBLIC_PAGES } from './public-pages';

const PAPER = '#faf7f1';

const sitemap = `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${PUBLIC_PAGES.map(({ path }) => `  <url><loc>${addressOf(path)}</loc></url>`).join('\n')}
</urlset>
`;

// Private screens are not listed: a crawler has to fetch one to read its "noindex".
const robots = `User-agent: *
Allow: /

Sitemap: ${addressOf('/sitemap.xml')}
`;

const manifest = {
  id: paths.home,
  name: settings.brand,
  lang: 'es-AR',
  // The account is what opens with no signal. Paying and the public pages stay in the same window.
  start_url: paths.account,
  scope: paths.home,
  display: 'standalone',
  shortcuts: [{ name: 'Credencial', url: paths.memberCard }],
  background_color: PAPER,
  theme_color: PAPER,
  icons: [192, 512].map((size) => ({
    src: `/icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
  })),
};

/** Written beside the pages at build time. */
export const SITE_FILES = {
  'sitemap.xml': sitemap,
  'robots.txt': robots,
  'site.webmanifest': JSON.stringify(manifest),
};
