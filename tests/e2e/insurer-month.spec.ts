import { SAMPLE_CBU } from '@cobijo/dev/stage/claims';
import { Customer } from '@cobijo/dev/stage/customer';
import { addAdmin } from '@cobijo/dev/stage/staff';
import { monthOf } from '@cobijo/domain/shared/calendar/days';
import { appStage } from '../support/stages';
import { uniqueSurname } from './support/admin';
import { expectAccessible } from './support/axe';
import { button, downloadFrom } from './support/locators';
import { card } from './support/member-file';
import { signIn } from './support/sign-in';
import { DESKTOP, expect, test } from './support/test';

test.use(DESKTOP);

test("an owner replaces the samples, and downloads the insurer's open month", async ({ page }) => {
  const stage = await appStage();
  const [owner, lastName] = [await addAdmin(stage), uniqueSurname()];
  await Customer.covered(stage, { lastName });
  await signIn(page, owner, `/admin/contabilidad?mes=${monthOf(stage.today)}&ver=aseguradora`);
  const warning = page.getByText('Calculada con valores de ejemplo');
  await expect(warning).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Cargar condiciones').click();
  const dialog = page.getByRole('dialog');
  for (const label of ['Nuestra participación', 'Impuestos', 'Tasas', 'Sellados'])
    await dialog.getByLabel(`${label} (%)`).fill('12,5');
  await dialog.getByLabel('Días para rendir').fill('10');
  await expectAccessible(page);
  await button(dialog, 'Guardar').click();
  await expect(card(page, 'Liquidación')).toContainText('12,5 % sobre la prima');
  await expect(warning).toBeHidden();

  await button(page, 'la cuenta de la aseguradora').click();
  await dialog.getByLabel('Titular de la cuenta').fill('Aseguradora de Ejemplo');
  await dialog.getByLabel('CUIT').fill('30-99000100-2');
  await dialog.getByLabel('CBU o CVU').fill(SAMPLE_CBU);
  await dialog.getByLabel('Su contraseña').fill(owner.password);
  await button(dialog, 'Guardar la cuenta').click();
  await expect(card(page, 'Condiciones con la aseguradora')).toContainText(SAMPLE_CBU);

  const settlement = await downloadFrom(button(page, 'Liquidación en CSV'));
  expect(settlement.name).toMatch(/^liquidacion-[\d-]+-provisoria\.csv$/);
  const movements = await downloadFrom(button(page, 'Movimientos en CSV'));
  expect(movements.bytes.toString()).toMatch(new RegExp(`Alta;.*;Contratación;.*${lastName}`));

  await button(page, /^Retirar las condiciones de/).click();
  await button(dialog, 'Retirar las condiciones').click();
  await expect(warning).toBeVisible();
});
