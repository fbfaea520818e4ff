import { Customer } from '@cobijo/dev/stage/customer';
import { sampleCuil } from '@cobijo/dev/stage/sample-people';
import { addAdmin } from '@cobijo/dev/stage/staff';
import { renderDeclarationForm } from '@cobijo/functions/features/cover/declarations/render-declaration-form';
import { appStage } from '../support/stages';
import { button, heading, link } from './support/locators';
import { field } from './support/registration';
import { signIn } from './support/sign-in';
import { expect, PHONE, test } from './support/test';

test.use(PHONE);

test('a buyer is stopped at a taken CUIL, corrects it, and is asked for a new declaration', async ({
  page,
}) => {
  const stage = await appStage();
  const { cuil } = (await Customer.covered(stage)).registration;
  await signIn(page, await Customer.declared(stage, { cuil, planId: 'esencial' }), '/payment');
  await expect(page.getByText('No podemos continuar la compra con este CUIL')).toBeVisible();
  await expect(button(page, 'Ingresar con otra cuenta')).toBeVisible();
  await expect(button(page, /^Pagar/)).toBeHidden();

  await link(page, 'Corregir mis datos').click();
  await field(page, 'CUIL').fill(sampleCuil());
  await expect(page.getByText('Va a necesitar una nueva declaración jurada')).toBeVisible();
  await button(page, 'Guardar cambios').click();
  await expect(heading(page, 'Declaración jurada de salud')).toBeVisible();
  await expect(page.getByText('Necesitamos una nueva declaración')).toBeVisible();

  await button(page, 'Entendido').click();
  const buffer = Buffer.from(await renderDeclarationForm());
  await page
    .locator('input[type="file"]')
    .setInputFiles({ name: 'formulario.pdf', mimeType: 'application/pdf', buffer });
  await button(page, 'Subir declaración jurada').click();
  await expect(page.getByText('El formulario está en blanco')).toBeVisible();
});

test("an admin's open dialog and the member's open form do not undo each other", async ({
  page,
  openWindow,
}) => {
  const stage = await appStage();
  const ana = await Customer.covered(stage);
  const office = await openWindow();
  await signIn(office, await addAdmin(stage), `/admin/users/${ana.uid}?ver=datos`);
  await button(office, 'Corregir datos').click();
  await signIn(page, ana, '/myaccount/datos');
  await field(page, 'Dirección').fill('Calle Nueva 1');

  await ana.call('saveProfile', { ...ana.registration, city: 'Salta' });
  const dialog = office.getByRole('dialog');
  await dialog.getByLabel('Apellido').fill("O'Connor");
  await dialog.getByLabel('Motivo').fill('Lo pidió por teléfono');
  await button(dialog, 'Guardar').click();
  await expect(dialog).toBeHidden();
  await button(page, 'Guardar cambios').click();
  await expect(page.getByText('Datos actualizados')).toBeVisible();
  expect(await ana.member()).toMatchObject({
    city: 'Salta',
    lastName: "O'Connor",
    address: 'Calle Nueva 1',
  });
});
