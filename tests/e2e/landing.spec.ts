import { settings } from '@cobijo/domain/shared/settings';
import type { Page } from '@playwright/test';
import { button, heading, link } from './support/locators';
import { openSite } from './support/site';
import { DESKTOP, expect, test, WITH_MOTION } from './support/test';

test.use({ ...DESKTOP, ...WITH_MOTION });

const menuOf = (page: Page) => page.getByRole('banner').getByRole('navigation');

test('the header turns solid past 80 px, and its links reach their sections', async ({ page }) => {
  await openSite(page);
  await expect(link(page, 'Botón de Arrepentimiento').first()).toBeInViewport();
  await expect(link(page, 'Botón de Baja de Servicio').first()).toBeInViewport();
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

test('the questions open from the keyboard, one at a time', async ({ page }) => {
  await openSite(page, '/faqs');
  await page.getByText('¿Qué pasa si me atraso').press('Enter');
  await expect(page.getByText('30 días de gracia')).toBeVisible();
  await expect(page.locator('details[open]')).toHaveCount(1);
});

test('confetti bursts every 2 seconds for a producer who has applied', async ({ page }) => {
  await page.goto('/productorsuccess');
  const piece = page.getByRole('main').locator('[aria-hidden] > span[style]').first();
  await expect(piece).toHaveCSS('animation-duration', '2s');
  await expect(piece).toHaveCSS('animation-iteration-count', 'infinite');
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
