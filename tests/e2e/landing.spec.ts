import { settings } from '@cobijo/domain/shared/settings';
import type { Page } from '@playwright/test';
import { button, heading, link, valueOf } from './support/locators';
import { openSite } from './support/site';
import { DESKTOP, expect, test, WITH_MOTION } from './support/test';

test.use({ ...DESKTOP, ...WITH_MOTION });

const menuOf = (page: Page) => page.getByRole('banner').getByRole('navigation');

/** Opens the home page with its timers stopped: only `clock.runFor` moves them. */
async function openWithClock(page: Page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto('/');
  await expect(button(page, 'Pausar los testimonios')).toBeAttached();
}

test('the header turns solid past 80 px, and its links reach their sections', async ({ page }) => {
  await openSite(page);
  const header = page.getByRole('banner');
  await expect(link(header, 'Agendar una llamada')).toHaveAttribute(
    'href',
    settings.links.scheduling,
  );
  await page.evaluate(() => window.scrollTo(0, 81));
  await expect(header).toHaveCSS('backdrop-filter', /blur/);
  await page.evaluate(() => window.scrollTo(0, 80));
  await expect(header).toHaveCSS('backdrop-filter', 'none');

  const sections = {
    Productos: 'Elija cuánto respaldo quiere',
    Nosotros: 'Cobijo es tener a quién recurrir',
    Preguntas: 'Lo que conviene saber',
    Contacto: 'Contacto',
  };
  for (const [name, title] of Object.entries(sections)) {
    await link(menuOf(page), name).click();
    await expect(heading(page, title)).toBeInViewport();
  }
});

test('the video plays and can be paused, and gives way to its poster under reduced motion', async ({
  page,
}) => {
  const html = await (await openSite(page))!.text();
  expect(html).not.toContain('.mp4');
  const video = page.locator('video');
  await button(page, 'Pausar el video').click();
  await expect(video).toHaveJSProperty('paused', true);
  await button(page, 'Reproducir el video').click();
  await expect(video).toHaveJSProperty('paused', false);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(video).toHaveCount(0);
  await expect(page.locator('img[src$=".webp"]')).toBeVisible();
  await expect(button(page, 'Reanudar los testimonios')).toBeVisible();
});

test('a visitor who is saving data gets no video', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
  );
  await openSite(page);
  await expect(button(page, 'Pausar los testimonios')).toBeVisible();
  await expect(page.locator('video')).toHaveCount(0);
});

test('the annual switch reprices the cards and the comparison, and the purchase keeps it', async ({
  page,
}) => {
  await openSite(page);
  const row = (name: string) => page.getByRole('row', { name }).getByRole('cell');
  await expect(row('Cobertura indemnizatoria')).toHaveText([
    '$ 20.000.000',
    '$ 50.000.000',
    '$ 100.000.000',
  ]);
  await expect(row('Precio por mes')).toHaveText(['$ 49.000', '$ 115.000', '$ 195.000']);

  await page.getByRole('radio', { name: 'Anual' }).check();
  await expect(row('Precio por año')).toHaveText(['$ 529.200', '$ 1.242.000', '$ 2.106.000']);
  await expect(page.getByRole('article', { name: 'Salud Plus' })).toContainText('$ 1.242.000 /año');

  const acquire = link(page, 'Adquirir Salud Plus');
  const address = await acquire.getAttribute('href');
  const kept = () => page.evaluate(() => JSON.parse(localStorage.getItem('plan') ?? 'null'));
  await acquire.click();
  expect(await kept()).toEqual({ planId: 'plus', billing: 'annual' });

  await page.evaluate(() => localStorage.clear());
  await page.goto(address!);
  await expect.poll(kept).toEqual({ planId: 'plus', billing: 'annual' });
});

test('the counters count up once in view, and are labelled while they are samples', async ({
  page,
}) => {
  await openWithClock(page);
  const shown = (term: string) => valueOf(page, term).locator('[aria-hidden]');
  await shown('Usuarios').evaluate((figure) => figure.scrollIntoView({ block: 'center' }));
  await expect(shown('Usuarios')).toHaveText('0');
  await page.clock.runFor(750);
  await expect(shown('Usuarios')).toHaveText('125');
  await page.clock.runFor(1000);
  for (const [term, figure] of Object.entries({ Usuarios: '250', Contratos: '500', Países: '11' }))
    await expect(shown(term)).toHaveText(figure);
  await expect(page.getByText('Cifras de ejemplo')).toBeVisible();
});

test('the testimonials turn every 5 seconds until they are paused', async ({ page }) => {
  await openWithClock(page);
  const testimonial = page.getByRole('figure');
  await expect(page.getByText('Testimonios de ejemplo')).toBeVisible();
  await page.clock.runFor(4900);
  await expect(testimonial).toContainText('Salud Esencial');
  await page.clock.runFor(100);
  await expect(testimonial).toContainText('Salud Plus');
  await page.clock.runFor(10_000);
  await expect(testimonial).toContainText('Salud Esencial');

  await button(page, 'Pausar los testimonios').click();
  await page.clock.runFor(5000);
  await expect(testimonial).toContainText('Salud Esencial');
  await button(page, 'Ver el testimonio 3').click();
  await expect(testimonial).toContainText('Salud Senior');
});

test('the stores and the legal notices lead where the settings say', async ({ page }) => {
  const { links, company, insurer } = settings;
  await openSite(page);
  await expect(link(page, 'Botón de Arrepentimiento').first()).toBeInViewport();
  await expect(link(page, 'Botón de Baja de Servicio').first()).toBeInViewport();
  const targets = {
    'App Store': links.appStore,
    'Google Play': links.playStore,
    Instagram: links.instagram,
    'Defensa de las y los Consumidores': links.consumerDefence,
    'Contratos de adhesión': links.adhesionContract,
    'Política de privacidad': '/privacidad',
    'Botón de Arrepentimiento': '/arrepentimiento',
    'Botón de Baja de Servicio': '/baja',
  };
  for (const [name, target] of Object.entries(targets))
    expect(decodeURIComponent((await link(page, name).last().getAttribute('href'))!)).toContain(
      target,
    );
  for (const fact of [
    company.cuit,
    company.supportHours,
    insurer.name,
    insurer.ssnNumber,
    '0800-666-8400',
  ])
    await expect(page.getByRole('contentinfo')).toContainText(fact);
});

test('the questions open one at a time, under a header with only the way home', async ({
  page,
}) => {
  await openSite(page, '/faqs');
  await expect(page.getByRole('group')).toHaveCount(5);
  await page.getByText('¿Qué pasa si me atraso').press('Enter');
  await expect(page.getByText('30 días de gracia')).toBeVisible();
  await expect(page.locator('details[open]')).toHaveCount(1);
  await expect(menuOf(page).getByRole('link')).toHaveText(['Inicio']);
});

test('the telemedicine page changes language in place, and only that page', async ({ page }) => {
  await openSite(page, '/telemedicina');
  const html = page.locator('html');
  await expect(menuOf(page).getByRole('link')).toHaveText([
    'Telemedicina',
    'Políticas y seguridad',
    'Contacto',
  ]);
  await expect(page.getByRole('region', { name: 'Qué incluye' }).getByRole('listitem')).toHaveCount(
    6,
  );

  await page.getByLabel('Idioma').focus();
  await page.getByLabel('Idioma').selectOption('English');
  await expect(heading(page, 'See a doctor')).toBeVisible();
  await expect(page.getByLabel('Language')).toBeFocused();
  await expect(html).toHaveAttribute('lang', 'en');

  await page.getByLabel('Language').selectOption('Português');
  await expect(heading(page, 'Prontuário com IA')).toBeVisible();
  await expect(page).toHaveURL('/pt/telemedicina');
  await link(menuOf(page), 'Políticas e segurança').click();
  await expect(heading(page, 'Sua saúde é um assunto particular')).toBeInViewport();

  await link(page, 'Ver os planos').click();
  await expect(heading(page, 'Elija cuánto respaldo quiere')).toBeVisible();
  await expect(html).toHaveAttribute('lang', 'es-AR');
});

test('the login and registration forms link to the terms', async ({ page }) => {
  await openSite(page, '/faqs');
  await button(page, 'Ingresar').click();
  const terms = '/terminosycondiciones';
  await expect(link(page.getByRole('dialog'), 'Términos y condiciones')).toHaveAttribute(
    'href',
    terms,
  );
  await page.goto('/register');
  await expect(link(page, 'términos y condiciones')).toHaveAttribute('href', terms);
  await expect(link(page, 'política de privacidad')).toHaveAttribute('href', '/privacidad');
});
