import { addAdmin } from '@cobijo/dev/stage/staff';
import { PRICES_PATH } from '@cobijo/domain/billing/prices/records';
import { appStage } from '../support/stages';
import { expectAccessible } from './support/axe';
import { openSignedIn } from './support/signed-in';
import { expect, FIRST_VISIT, test } from './support/test';

// Prices are everyone's, like the clock, so this runs last and puts them back.
test.afterAll(async () => {
  await (await appStage()).services.db.doc(PRICES_PATH).delete();
});

test('an admin sets a price, and the public page shows it without a new build', async ({
  page,
  openWindow,
}) => {
  const stage = await appStage();
  await openSignedIn(page, await addAdmin(stage), '/admin/precios');
  await page.getByLabel('Rigen desde').fill(stage.today);
  await page.getByLabel('Salud Esencial, por mes').fill('53');
  await page.getByRole('button', { name: 'Revisar el cambio' }).click();
  await expect(page.getByText('El precio debe estar entre')).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel('Salud Esencial, por mes').fill('53.900');
  await page.getByRole('button', { name: 'Revisar el cambio' }).click();
  await expect(page.getByRole('dialog')).toContainText(/53\.900 \(\+10\s?%\)/);
  await page.getByRole('button', { name: 'Guardar y avisar' }).click();
  await expect(page.getByText(/53\.900 por mes, o \$\s582\.120 por año/)).toBeVisible();

  const visitor = await openWindow(FIRST_VISIT);
  await visitor.goto('/adquirirproducto/todos');
  await expect(visitor.getByText(/53\.900/).first()).toBeVisible();
});
