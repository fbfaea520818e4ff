import { addLargePortfolio, CLIENTS } from '../support/large-portfolio';
import { appStage } from '../support/stages';
import { expectAccessible } from './support/axe';
import { button, downloadFrom, link } from './support/locators';
import { openSignedIn } from './support/signed-in';
import { DESKTOP, expect, test } from './support/test';

test.use(DESKTOP);

let removeCopies: (() => Promise<unknown>) | undefined;
test.afterEach(() => removeCopies?.());

test('a large export shows its progress, and is found again to download', async ({ page }) => {
  const portfolio = await addLargePortfolio(await appStage());
  removeCopies = portfolio.removeCopies;
  await openSignedIn(page, portfolio.producer, '/productores/home');
  await button(page, 'Exportar todos').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('progressbar')).toBeVisible();
  await button(dialog, 'Cerrar').click();

  await link(page, 'Exportaciones').click();
  await expect(page.getByText('El archivo está listo: 2.001 filas')).toBeVisible({
    timeout: 45_000,
  });
  await expectAccessible(page);
  const { name, bytes } = await downloadFrom(button(page, 'Descargar'));
  expect(name).toMatch(/^asegurados-[\d-]+\.csv$/);
  expect(bytes.toString().trim().split('\r\n')).toHaveLength(CLIENTS + 1);

  await button(page, 'Borrar el archivo').click();
  await expect(page.getByText('No quedó ningún archivo guardado')).toBeVisible();
});
