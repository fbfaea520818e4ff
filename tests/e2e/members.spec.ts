import { sampleDeclaration } from '@cobijo/dev/demo/sample-declaration';
import { Customer } from '@cobijo/dev/stage/customer';
import { sampleEmail } from '@cobijo/dev/stage/sample-people';
import { addAdmin, addProducer } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { addDays, addMonths, monthOf } from '@cobijo/domain/shared/calendar/days';
import { formatDay, formatMonth } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { formatMoney } from '@cobijo/domain/shared/money';
import type { Page } from '@playwright/test';
import { appStage } from '../support/stages';
import { turnTo, uniqueSurname } from './support/admin';
import { expectAccessible } from './support/axe';
import { button, heading, link } from './support/locators';
import { card, tab } from './support/member-file';
import { openSignedIn } from './support/signed-in';
import { DESKTOP, expect, PHONE, test } from './support/test';

test.use(DESKTOP);

async function open(page: Page, name: string | RegExp) {
  await page.getByRole('button', { name }).first().press('Enter');
  return page.getByRole('dialog');
}

async function confirm(page: Page, reason: string) {
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Motivo').fill(reason);
  await dialog.locator('[type="submit"]').press('Enter');
  await expect(dialog).toBeHidden();
}

test('on a phone, a count leads to its list, where a search survives a visit', async ({ page }) => {
  const stage = await appStage();
  const lastName = uniqueSurname();
  await page.setViewportSize(PHONE.viewport);
  await openSignedIn(page, await addAdmin(stage), '/admin');
  await button(page, 'Ver los últimos 12 meses').press('Enter');
  await page.getByText('Ver como tabla').press('Enter');
  const customer = await Customer.covered(stage, { firstName: 'Íñigo', lastName });
  await Customer.register(stage, { firstName: 'Íñigo', lastName });
  // Earlier tests pay too, so the figure is held against the ledger.
  const thisMonth = page.getByRole('row', { name: formatMonth(monthOf(stage.today)) });
  await expect(async () => {
    const { docs } = await stage.services.db
      .collection(collections.ledger.path)
      .select('paidOn', 'amount')
      .get();
    const ofMonth = docs.filter((doc) => monthOf(doc.get('paidOn')) === monthOf(stage.today));
    const total = ofMonth.reduce((sum, doc) => sum + doc.get('amount'), 0);
    expect(await thisMonth.getByRole('cell').innerText()).toBe(formatMoney(total));
  }).toPass({ timeout: 60_000 });
  await page.keyboard.press('Escape');

  await button(page, 'Menú').press('Enter');
  await expect(link(page, 'Auditoría')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(link(page, 'Auditoría')).toBeHidden();

  await card(page, 'Titulares por estado').getByRole('link', { name: 'Activo' }).click();
  await expect(page.getByRole('combobox', { name: 'Estado' })).toHaveValue('active');
  const typed = `${lastName.toUpperCase()} inig`;
  await page.getByLabel('Buscar').pressSequentially(typed);
  // The list may hold one member even before the search has been made.
  await expect(page).toHaveURL(/inig/);
  await expect(page.getByText('1 titular', { exact: true })).toBeVisible();
  await expect(page.getByRole('rowheader')).toContainText([customer.email]);
  await link(page, `Íñigo ${lastName}`).press('Enter');
  await expect(heading(page, 'Hoy tiene cobertura')).toBeVisible();
  await tab(page, 'Historial').click();
  await expect(card(page, 'Historial')).toContainText('Pago acreditado');
  await expectAccessible(page);
  await link(page, 'Volver a la lista').click();
  await expect(page.getByLabel('Buscar')).toHaveValue(typed);
  await link(page, `Íñigo ${lastName}`).waitFor();
  await button(page, 'Quitar filtros').click();
  await expect(page.getByLabel('Buscar')).toHaveValue('');
});

test('an admin corrects a member, and the audit log says who and why', async ({ page }) => {
  const stage = await appStage();
  const [admin, producer] = await Promise.all([addAdmin(stage), addProducer(stage)]);
  const customer = await Customer.covered(stage);
  const other = await Customer.covered(stage);
  await openSignedIn(page, admin, `/admin/users/${customer.uid}?ver=datos`);

  const dialog = await open(page, 'Corregir datos');
  const lastName = uniqueSurname();
  await dialog.getByLabel('Apellido').fill(lastName);
  await dialog.getByLabel('CUIL').fill(other.registration.cuil);
  await button(dialog, 'Guardar').click();
  await expect(dialog.getByLabel('Motivo')).toBeFocused();
  await page.keyboard.type('Error de tipeo');
  await button(dialog, 'Guardar').click();
  await expect(dialog).toContainText('Ese CUIL ya pertenece a');
  await expectAccessible(page);
  await dialog.getByLabel('CUIL').fill(formatCuil(customer.registration.cuil));
  await confirm(page, '<b>Error de tipeo</b>');
  await expect(heading(page, lastName)).toBeVisible();
  await expect(button(page, 'Corregir datos')).toBeFocused();

  const email = sampleEmail('nuevo');
  await (await open(page, 'Cambiar el correo')).getByLabel('Correo nuevo').fill(email);
  await confirm(page, 'Perdió el acceso');
  await (
    await open(page, 'Cambiar el productor')
  )
    .getByLabel('Productor', { exact: true })
    .selectOption(producer.dni);
  await confirm(page, 'Lo pidió el titular');
  await expect(card(page, 'Datos')).toContainText(`${email}CambiarProductorMarta Quiroga`);
  await tab(page, 'Historial').click();
  await expect(card(page, 'Correos')).toContainText('Cambio de correo');

  await link(page, /^Auditoría$/).click();
  await page.getByLabel('Titular', { exact: true }).fill(lastName);
  await page.getByRole('button', { name: email }).press('Enter');
  const entries = page.getByRole('main').getByRole('listitem');
  await expect(entries.first()).toContainText('Productor cambiado');
  await turnTo(entries.filter({ hasText: 'Cuenta creada' }));
  await page.getByLabel('Hecho por').focus();
  await page.getByLabel('Hecho por').selectOption({ label: admin.email });
  await expect(entries).toContainText([
    'Productor cambiado',
    'Correo de ingreso cambiado',
    'Motivo: <b>Error de tipeo</b>',
  ]);
  await expect(entries).toHaveCount(3);
  await expect(entries.first()).toContainText(admin.email);
  await expectAccessible(page);
  await page.getByLabel('Día').fill(addDays(stage.today, -1));
  await expect(heading(page, 'No hay movimientos')).toBeVisible();
});

test('an admin records a payment, annuls another and ends the cover', async ({ page }) => {
  const stage = await appStage();
  const customer = await Customer.covered(stage);
  await openSignedIn(page, await addAdmin(stage), `/admin/users/${customer.uid}?ver=pagos`);

  const dialog = await open(page, 'Registrar un pago');
  await dialog.getByLabel('Duración').selectOption({ label: 'Pago semestral' });
  await dialog.getByLabel('Monto recibido').fill('290.000');
  const paidThrough = (months) => formatDay(addMonths(stage.today, months));
  await expect(dialog).toContainText(`El vencimiento queda en el ${paidThrough(7)}`);
  await dialog.getByLabel('Acreditar la cuota aunque faltan').check();
  await expectAccessible(page);
  await confirm(page, 'Efectivo');
  await expect(card(page, 'Cobertura')).toContainText(`Vencimiento${paidThrough(7)}`);

  const transfer = card(page, 'Pagos').getByRole('listitem').filter({ hasText: 'Transferencia' });
  await transfer.getByRole('button', { name: 'Anular el pago' }).click();
  await confirm(page, 'No estaba en el banco');
  await expect(transfer.last()).toContainText('Anulado');
  await expect(card(page, 'Cobertura')).toContainText(`Vencimiento${paidThrough(6)}`);

  await tab(page, 'Datos').click();
  await (await open(page, 'Dar de baja')).getByLabel('Causa').selectOption('cancellation');
  await confirm(page, 'Llamó por teléfono');
  await open(page, 'Dejar sin efecto la baja');
  await confirm(page, 'Era otro titular');
  await expect(card(page, 'Póliza')).not.toContainText('Reintegro');

  await (await open(page, 'Dar de baja')).getByLabel('Causa').selectOption({ label: 'Renuncia' });
  await expect(dialog).toContainText('Reintegro que corresponde');
  await confirm(page, 'Envió una carta');
  await expect(card(page, 'Cobertura')).toContainText('Finalizado');
  await expect(card(page, 'Póliza')).toContainText('Reintegro que corresponde');
  await tab(page, 'Resumen').click();
  await expect(card(page, 'Casos abiertos')).toContainText(/Reintegro de .*En curso/);
});

test('a covered member hands in the declaration that an admin asks for', async ({
  page,
  openWindow,
}) => {
  const stage = await appStage();
  const customer = await Customer.covered(stage);
  const phone = await openWindow(PHONE);
  await Promise.all([
    openSignedIn(page, await addAdmin(stage), `/admin/users/${customer.uid}?ver=salud`),
    openSignedIn(phone, customer),
  ]);
  await open(page, 'Pedir una nueva');
  await confirm(page, 'Falta la firma');

  await link(phone, 'Subir la declaración').click();
  await button(phone, 'Entendido').click();
  const buffer = Buffer.from(await sampleDeclaration());
  await phone
    .locator('input[type="file"]')
    .setInputFiles({ name: 'nueva.pdf', mimeType: 'application/pdf', buffer });
  await button(phone, 'Subir declaración jurada').click();
  await button(phone, 'Volver a mi cuenta').click();
  await expect(phone).toHaveURL('/myaccount');
  await expect(link(phone, 'Subir la declaración')).toBeHidden();
  await expect(card(page, 'Declaraciones').getByRole('listitem')).toHaveCount(2);
  await expect(card(page, 'Cobertura')).toContainText('Activo');
});
