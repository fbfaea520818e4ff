import { Customer } from '@cobijo/dev/stage/customer';
import { sampleEmail } from '@cobijo/dev/stage/sample-people';
import { bearer, postJson, siteUrl } from '../support/http';
import { oldClient } from '../support/old-client';
import { appStage } from '../support/stages';
import { expectAccessible } from './support/axe';
import { button, heading } from './support/locators';
import { signIn } from './support/sign-in';
import { expect, test } from './support/test';

test('a new password signs the other phone out, and this device carries on', async ({
  page,
  context,
  openWindow,
}) => {
  const stage = await appStage();
  const ana = await Customer.register(stage);
  const greeting = `Hola, ${ana.registration.firstName}`;
  const oldToken = await bearer(ana);
  const otherPhone = await openWindow();
  await signIn(otherPhone, ana);
  await signIn(page, ana, '/myaccount/acceso');
  const otherTab = await context.newPage();
  await otherTab.goto('/myaccount');
  await expect(heading(otherTab, greeting)).toBeVisible();
  await expect(heading(otherPhone, greeting)).toBeVisible();

  const password = 'una clave nueva';
  await page.getByLabel('Contraseña actual').last().fill(ana.password);
  await page.getByLabel('Contraseña nueva', { exact: true }).fill(password);
  await button(page, 'Guardar la contraseña').click();
  await expect(page.getByText('Contraseña cambiada')).toBeVisible();

  await expect(otherPhone.getByRole('alert').first()).toContainText(
    'La contraseña de la cuenta cambió',
  );
  await expectAccessible(otherPhone);
  const download = await fetch(`${siteUrl}/files/personal-data`, { headers: oldToken });
  const data = { name: 'makeRequest', input: { kind: 'cancellation' } };
  const call = await postJson(`${process.env.COBIJO_FUNCTIONS_URL}/operations`, { data }, oldToken);
  expect([download.status, call.status]).toEqual([401, 401]);

  // Both tabs of this device still follow the server.
  await page.getByRole('link', { name: 'Mi cuenta' }).first().click();
  await stage.services.db.doc(`users/${ana.uid}`).update({ firstName: 'Anabel' });
  await expect(heading(page, 'Hola, Anabel')).toBeVisible();
  await expect(heading(otherTab, 'Hola, Anabel')).toBeVisible();

  await otherPhone.getByLabel('Correo electrónico').fill(ana.email);
  await otherPhone.getByLabel('Contraseña', { exact: true }).fill(password);
  await button(otherPhone, 'Iniciar Sesión').click();
  await expect(heading(otherPhone, 'Hola, Anabel')).toBeVisible();

  // This one also changes the member's record, which the page is then refused.
  const move = { memberId: ana.uid, email: sampleEmail(), note: 'Lo pidió por teléfono' };
  await stage.call('system', 'changeEmail', move);
  await expect(otherPhone.getByText('El correo de la cuenta cambió')).toBeVisible();
});

test("a stranger's report shows to the member, who can still pay", async ({ page }) => {
  const stage = await appStage();
  const ana = await Customer.declared(stage, { planId: 'esencial' });
  await signIn(page, ana);
  const report = { user_email: ana.email, n_referencia: '4471', monto: 1, fecha_pago: stage.today };
  expect(await oldClient(siteUrl).post('add_transfers', report)).toMatchObject({ status: 200 });
  const notice = page.getByText('informada con su correo, sin iniciar sesión');
  await expect(notice).toBeVisible();
  await expect(page.getByRole('main')).toContainText('referencia 4471');
  await expect(heading(page, 'Cuenta Inactiva - Pendiente de aprobación de pago.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Continuar con la compra' }).click();
  await page.getByRole('radio', { name: 'Transferencia bancaria' }).check();
  await expect(button(page, 'Transferencia bancaria')).toBeEnabled();
  await expect(notice).toBeVisible();
});
