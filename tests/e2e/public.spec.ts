import { gzipSync } from 'node:zlib';
import { PLANS } from '@cobijo/domain/catalogue/plans';
import { settings } from '@cobijo/domain/shared/settings';
import type { Response } from '@playwright/test';
import { paths } from '../../web/src/lib/paths';
import { expectAccessible } from './support/axe';
import { heading, link } from './support/locators';
import { openSite, pagesInSitemap } from './support/site';
import { DESKTOP, expect, FIRST_VISIT, PHONE, test } from './support/test';

test.use(DESKTOP);

test('every page in the sitemap is prerendered and described', async ({ request, baseURL }) => {
  const paths = await pagesInSitemap(baseURL!);
  expect(paths).toEqual(
    expect.arrayContaining([
      '/',
      '/telemedicina',
      '/faqs',
      '/terminosycondiciones',
      '/privacidad',
      '/adquirirproducto/Salud%20Plus',
    ]),
  );
  const titles = new Set();
  for (const path of paths) {
    const html = await (await request.get(path)).text();
    const language = { en: 'en', pt: 'pt-BR' }[path.split('/')[1]!] ?? 'es-AR';
    expect(html, path).toContain(`<html lang="${language}">`);
    expect(html.match(/<h1/g), path).toHaveLength(1);
    expect(html, path).toMatch(/<meta name="description" content="[^"]{50,}"/);
    expect(html, path).toContain(`<meta property="og:url" content="${settings.siteUrl}${path}"`);
    expect(html, path).not.toMatch(/<script(?![^>]* src=)|<style| style=|noindex/);
    titles.add(/<title>(.*?)<\/title>/.exec(html)![1]);
  }
  expect(titles.size).toBe(paths.length);

  expect(await (await request.get('/robots.txt')).text()).toContain(
    `Sitemap: ${settings.siteUrl}/sitemap.xml`,
  );
  const { icons } = await (await request.get('/site.webmanifest')).json();
  for (const image of ['/share.jpg', '/apple-touch-icon.png', ...icons.map(({ src }) => src)])
    expect((await request.get(image)).headers()['content-type'], image).toMatch(/^image/);
});

test('every page in the sitemap hydrates cleanly, styled from the start, and is accessible', async ({
  page,
  baseURL,
}) => {
  const complaints: string[] = [];
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
  });
  for (const path of await pagesInSitemap(baseURL!)) {
    await test.step(path, async () => {
      await page.setViewportSize(DESKTOP.viewport);
      const html = await (await openSite(page, path))!.text();
      await expect(page.locator('link[rel="stylesheet"]')).toHaveCount(
        html.match(/rel="stylesheet"/g)!.length,
      );
      // The plans' pages and the translations share a layout, so one wide look at each kind will do.
      if (!/^\/(en|pt)\/|Esencial|Senior/.test(path)) await expectAccessible(page);
      await page.setViewportSize({ width: 360, height: 740 });
      await expectAccessible(page);
      expect(complaints).toEqual([]);
    });
  }
});

test('Hosting sends the security headers, and caches only hashed files', async ({ request }) => {
  const headersOf = async (path: string) => (await request.get(path)).headers();
  for (const path of ['/', '/faqs', '/myaccount/datos']) {
    expect(await headersOf(path), path).toMatchObject({
      'content-security-policy': expect.stringContaining("default-src 'self'"),
      'strict-transport-security': expect.stringContaining('max-age='),
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'cache-control': 'no-cache',
    });
  }
  const [script] = /\/assets\/[^"]+\.js/.exec(await (await request.get('/')).text())!;
  expect((await headersOf(script))['cache-control']).toBe('public, max-age=31536000, immutable');
  expect((await headersOf('/prices.json'))['cache-control']).toMatch(/^public, max-age=\d{1,4}$/);
});

test('a missing chunk reloads the page after a deploy, and only then', async ({ page }) => {
  const openFaqs = () => link(page.getByRole('contentinfo'), 'Preguntas frecuentes').click();
  const loseChunk = () =>
    page.route('**/faqs-page-*.js', (route) => route.fulfill({ status: 404 }), { times: 1 });

  await openSite(page);
  await loseChunk();
  await openFaqs();
  await expect(heading(page, 'No pudimos mostrar esta página')).toBeVisible();

  await openSite(page);
  await loseChunk();
  // Makes this a tab from before the deploy: its entry script is no longer the one being served.
  await page
    .locator('script[src^="/assets/index-"]')
    .evaluate((script) => script.setAttribute('src', '/assets/index-previous.js'));
  await openFaqs();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Lo que conviene saber');
  await expect(page).toHaveURL('/faqs');
});

test('the home page loads at most 110 kB of script, and the next step only on intent', async ({
  openWindow,
  baseURL,
}) => {
  const page = await openWindow(FIRST_VISIT);
  const origins = new Set<string>();
  const scripts: Response[] = [];
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response);
  });
  await openSite(page);
  await expect(page.getByText('/mes').first()).toBeVisible();
  const bodies = await Promise.all(scripts.map((script) => script.body()));
  const size = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(size).toBeGreaterThan(0);
  expect(size).toBeLessThanOrEqual(110_000);
  expect(bodies.join('')).not.toContain('@firebase/');
  expect([...origins]).toEqual([baseURL]);

  const nextStep = page.waitForRequest(/register-screen/);
  await link(page, 'Adquirir Salud Plus').hover();
  await nextStep;
});

test('no public page preloads Firebase', async ({ request, baseURL }) => {
  const textAt = async (address: string) => (await request.get(address)).text();
  for (const path of await pagesInSitemap(baseURL!)) {
    const scripts = new Set((await textAt(path)).match(/\/assets\/[\w.-]+\.js/g));
    const bodies = await Promise.all([...scripts].map(textAt));
    expect(bodies.length, path).toBeGreaterThan(0);
    expect(bodies.filter((body) => body.includes('@firebase/')).length, path).toBe(0);
  }
});

test('a card shows its prices, opens its detail and starts the purchase', async ({ page }) => {
  await openSite(page, '/adquirirproducto/todos');
  await expect(page.getByRole('article')).toHaveCount(3);
  const card = page.getByRole('article', { name: 'Salud Plus' });
  await expect(card).toContainText('$ 115.000 /mes');
  await expect(card).toContainText('$ 1.242.000 por año');

  const more = card.getByRole('button', { name: 'Ver más' });
  await more.click();
  await expect(page.getByRole('dialog', { name: 'Salud Plus' })).toContainText('$ 50.000.000');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(more).toBeFocused();

  await card.getByRole('link', { name: 'Adquirir' }).click();
  await expect(page).toHaveURL('/register');
  await expect(page).toHaveTitle('Cree su cuenta · Cobijo Salud');
  await expect(page.getByRole('region', { name: 'Salud Plus' })).toBeVisible();
  await expect(page.getByRole('main')).toBeFocused();
});

test('Adquirir keeps the plan even before the page has its script', async ({ page }) => {
  await page.route('**/*.js', (route) =>
    page.url().includes('/register') ? route.continue() : route.abort(),
  );
  await page.goto('/');
  await page.getByRole('link', { name: 'Adquirir Salud Senior' }).click();
  await expect(page.getByRole('region', { name: 'Salud Senior' })).toBeVisible();
  await expect(page).toHaveURL('/register');
});

test('a title filters the catalogue, and an unknown one shows every plan', async ({ page }) => {
  await openSite(page, '/adquirirproducto/salud-senior');
  await expect(page.getByRole('article')).toHaveAccessibleName('Salud Senior');
  await openSite(page, '/adquirirproducto/Salud Platino');
  await expect(page.getByText('No encontramos ese plan')).toBeVisible();
  await expect(page.getByRole('article')).toHaveCount(3);
  await expectAccessible(page);
});

test('prices that fail can be retried, and arrive without moving the page', async ({ page }) => {
  await page.route('**/prices.json', (route) => route.abort(), { times: 1 });
  await page.goto('/adquirirproducto/todos');
  const card = page.getByRole('article', { name: 'Salud Esencial' });
  await expect(card).toContainText('No pudimos cargar el precio');
  await expectAccessible(page);
  const before = await card.boundingBox();
  await card.getByRole('button', { name: 'Reintentar' }).click();
  await expect(card).toContainText('$ 49.000');
  expect(await card.boundingBox()).toEqual(before);
});

test('the skip link comes first, and a lost connection is announced', async ({ page, context }) => {
  await openSite(page);
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Saltar al contenido' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();

  await context.setOffline(true);
  await expect(page.getByText('Sin conexión')).toBeVisible();
  await context.setOffline(false);
  await expect(page.getByText('Sin conexión')).toBeHidden();
});

test('every address of the app answers 200, and no other', async ({ request }) => {
  const ofPlans = Object.values(PLANS).map(paths.plan);
  const withIds = [paths.paymentFor, paths.claim, paths.adminMember, paths.verificationOf];
  const fixed = Object.values(paths).filter((path) => typeof path === 'string');
  const unknown = ['/no-existe', '/faqs/otra', '/baja/otra', '/wp-login.php', '/assets/otro.js'];
  const refused = [];
  for (const path of [...fixed, ...ofPlans, ...withIds.map((of) => of('abc')), ...unknown]) {
    const status = (await request.get(path)).status();
    if (status !== 200) refused.push([path, status]);
  }
  expect(refused).toEqual(unknown.map((path) => [path, 404]));
});

test('an unknown address says so, accessibly, and goes home', async ({ page }) => {
  // Holds back the redirect's timer, so that the screen can be examined at leisure.
  await page.addInitScript(() => {
    const schedule = window.setTimeout.bind(window);
    Object.assign(window, {
      setTimeout(run: () => void, delay?: number) {
        if (delay !== 3000) return schedule(run, delay);
        window.addEventListener('three-seconds', run);
        return 0;
      },
    });
  });
  expect((await page.goto('/no-existe'))?.status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'Ruta no encontrada' })).toBeVisible();
  await expect(page.getByRole('main')).toContainText(/Error 404.*Volviendo a la página principal/);
  await expectAccessible(page);
  await page.evaluate(() => window.dispatchEvent(new Event('three-seconds')));
  await expect(page).toHaveURL('/');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the menu leads to its sections', async ({ page }) => {
    await openSite(page);
    await page.evaluate(() => window.scrollTo(0, 400));
    await page.getByRole('button', { name: 'Abrir el menú' }).click();
    expect(await page.evaluate(() => window.scrollY)).toBe(400);
    await expectAccessible(page);
    await page
      .getByRole('dialog', { name: 'Menú' })
      .getByRole('link', { name: 'Productos' })
      .click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(
      page.getByRole('heading', { name: 'Elija cuánto respaldo quiere' }),
    ).toBeInViewport();
  });

  test('Back closes the menu', async ({ page }) => {
    await openSite(page);
    const open = () => page.getByRole('button', { name: 'Abrir el menú' }).click();
    const menu = page.getByRole('dialog', { name: 'Menú' });
    await open();
    await link(menu, 'Productos').click();
    await open();
    await expect(menu).toBeVisible();
    await page.goBack();
    await expect(menu).toBeHidden();
  });

  test('no page is wider than 320 px', async ({ page, baseURL }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    for (const path of await pagesInSitemap(baseURL!)) {
      await page.goto(path);
      await page.evaluate(() => document.fonts.ready);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(320);
    }
  });
});
