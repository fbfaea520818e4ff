import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { DESKTOP, expect, test } from './support/test';

const TERMS = '/terminosycondiciones';
const PRIVACY = '/privacidad';
const SMALL_PHONE = { width: 360, height: 740 };

const indexOf = (page: Page) => page.getByRole('navigation', { name: 'Índice' });
const heading = (page: Page, name: string) => page.getByRole('heading', { name });

/** Only the page's script marks an entry of the index, so this also waits for that script. */
const expectReading = (page: Page, title: string) =>
  expect(page.locator('#indice [aria-current]')).toContainText(title);

test.use(DESKTOP);

test('a link opens at its article, and the index follows the reader', async ({ page }) => {
  await page.goto(`${TERMS}#plazo-de-gracia`);
  await expectReading(page, 'Plazo de gracia');
  await expect(heading(page, 'Artículo 12 Plazo de gracia')).toBeInViewport();

  await indexOf(page).getByText('Carencias y exclusiones').click();
  await indexOf(page).getByRole('link', { name: 'Períodos de carencia' }).click();
  await page.getByRole('row', { name: 'Trasplantes 120 días' }).getByRole('link').click();
  await expect(heading(page, 'Trasplantes de órganos')).toBeInViewport();
  await expect(indexOf(page).locator('[aria-current]')).toBeInViewport();
  await expectReading(page, 'Trasplantes de órganos');

  await page.getByRole('link', { name: 'Enlace a «Prótesis y órtesis»' }).click();
  await expect(page).toHaveURL(/#protesis-y-ortesis$/);
});

test('the privacy page is accessible, and its link lands on an article of the terms', async ({
  page,
}) => {
  await page.setViewportSize(SMALL_PHONE);
  await page.goto(`${PRIVACY}#datos-obligatorios`);
  await expectReading(page, 'Qué respuestas son obligatorias');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'puede anular el seguro' }).click();
  await expect(heading(page, 'Declaración jurada y reticencia')).toBeInViewport();
});

test('on a small phone the index opens from anywhere and closes on a choice', async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await page.goto(`${TERMS}#arbitraje`);
  await expectReading(page, 'Arbitraje');
  await expect(indexOf(page)).toBeHidden();
  const opener = page.getByRole('button', { name: 'Índice', exact: true });
  await expect(opener).toBeInViewport();
  await opener.click();
  await expect(indexOf(page).getByRole('link', { name: 'Arbitraje' })).toBeInViewport();
  await expectAccessible(page);

  await indexOf(page).getByRole('link', { name: 'Quién cobra' }).click();
  await expect(indexOf(page)).toBeHidden();
  await expect(heading(page, 'Quién cobra')).toBeInViewport();
  await expect(page.locator('#quien-cobra')).toBeFocused();
});

test('printing keeps the text and its notices, and drops the controls', async ({ page }) => {
  await page.goto(`${TERMS}#quienes-somos`);
  await expectReading(page, 'Con quién contrata');
  await page.evaluate(() => addEventListener('beforeprint', () => (document.title = 'printing')));
  await page.getByRole('button', { name: 'Imprimir' }).click();
  await expect(page).toHaveTitle('printing');

  await page.emulateMedia({ media: 'print' });
  for (const role of ['navigation', 'button', 'radio', 'banner', 'contentinfo'] as const) {
    await expect(page.getByRole(role)).toHaveCount(0);
  }
  await expect(page.getByText('rige el texto de la aseguradora')).toBeVisible();
  await expect(heading(page, 'Artículo 29 Arbitraje')).toBeVisible();
});

test.describe('without script', () => {
  test.use({ javaScriptEnabled: false });

  test('the terms run from article 1 to 29, in either version', async ({ page }) => {
    await page.goto(TERMS);
    await expect(page.getByText(/^Artículo \d+\s*$/)).toHaveText(
      Array.from({ length: 29 }, (_, index) => `Artículo ${index + 1}`),
    );
    await expect(page.locator('#arrepentimiento')).toContainText('10 días corridos');

    const [individual, group] = [page.getByText('grupo de edad'), page.getByText('tasa promedio')];
    await page.getByRole('radio', { name: 'Individual' }).check();
    await expect(individual).toBeVisible();
    await expect(group).toBeHidden();
    await page.getByRole('radio', { name: 'Colectiva' }).check();
    await expect(individual).toBeHidden();
    await expect(group).toBeVisible();
  });

  test('the privacy page carries the prescribed legend word for word', async ({ page }) => {
    await page.goto(PRIVACY);
    await expect(page.locator('#organo-de-control')).toContainText(
      'LA AGENCIA DE ACCESO A LA INFORMACIÓN PÚBLICA, en su carácter de Órgano de Control de ' +
        'la Ley N° 25.326, tiene la atribución de atender las denuncias y reclamos que ' +
        'interpongan quienes resulten afectados en sus derechos por incumplimiento de las ' +
        'normas vigentes en materia de protección de datos personales.',
    );
  });
});
