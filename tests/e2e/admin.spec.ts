import { Customer } from '@cobijo/dev/stage/customer';
import { addAdmin } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { addDays, addMonths } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { recordsIn } from '../support/records';
import { appStage } from '../support/stages';
import {
  openTransfersAsAdmin,
  reportedTransfer,
  saveStatus,
  transferRow,
  turnTo,
  uniqueSurname,
} from './support/admin';
import { expectAccessible } from './support/axe';
import { button, heading, link } from './support/locators';
import { onNextCall } from './support/network';
import { openSignedIn } from './support/signed-in';
import { DESKTOP, expect, PHONE, test } from './support/test';

test.use(DESKTOP);

test('a rejection needs a reason, which survives other rows arriving', async ({ page }) => {
  const stage = await appStage();
  const { name, read } = await reportedTransfer(stage);
  await openTransfersAsAdmin(page, stage);
  const row = await transferRow(page, name);
  await expect(button(row, 'Guardar')).toBeDisabled();
  await saveStatus(row, 'Rechazada');
  await expect(row).toContainText('Indique el motivo del rechazo');
  await expectAccessible(page);

  await row.getByLabel('Motivo del rechazo').fill('El banco no muestra el ingreso');
  const later = await reportedTransfer(stage);
  await saveStatus(await transferRow(page, later.name), 'Aprobada');
  await link(page, 'Revisadas').click();
  await transferRow(page, later.name);
  await link(page, 'Pendientes').click();
  await button(await transferRow(page, name), 'Guardar').click();
  await expect(page.getByText('Usuario rechazado')).toBeVisible();
  expect(await read()).toMatchObject({
    status: 'rechazada',
    rejectionReason: 'El banco no muestra el ingreso',
  });
});

test('an old payment day is flagged, and the day that the admin confirms counts', async ({
  page,
}) => {
  const stage = await appStage();
  const { today } = stage;
  const name = uniqueSurname();
  const customer = await Customer.declared(stage.on(addDays(today, -6)), { lastName: name });
  const order = await customer.order();
  stage.on(today);
  await customer.report(order, { paidOn: addDays(today, -5) });
  await page.setViewportSize(PHONE.viewport);
  await openTransfersAsAdmin(page, stage);
  const row = await transferRow(page, name);
  await expect(row).toContainText('5 días antes del aviso');
  await expect(row.getByLabel('Fecha de pago')).toHaveValue(formatDay(addDays(today, -5)));

  await row.getByLabel('Fecha de pago').fill(addDays(today, 1));
  await saveStatus(row, 'Aprobada');
  await expect(row).toContainText('La fecha no puede ser futura');
  await expectAccessible(page);
  await row.getByLabel('Fecha de pago').fill(addDays(today, -2));
  await button(row, 'Guardar').dblclick();
  await expect(page.getByText('Usuario aprobado')).toBeVisible();
  expect(await customer.ledger()).toMatchObject([{ paidOn: addDays(today, -2) }]);
});

test('an approval is undone only after confirming', async ({ page }) => {
  const stage = await appStage();
  const name = uniqueSurname();
  const customer = await Customer.covered(stage, { lastName: name });
  await openTransfersAsAdmin(page, stage);
  await link(page, 'Revisadas').click();
  const row = await transferRow(page, name);
  await saveStatus(row, 'Pendiente');
  await expect(page.getByRole('dialog')).toContainText(name);
  await expectAccessible(page);
  await button(page, 'Cancelar').click();
  expect((await customer.standing()).state).toBe('active');

  await button(row, 'Guardar').click();
  await button(page, 'Deshacer la aprobación').click();
  await expect(row).toBeHidden();
  expect((await customer.ledger()).map(({ kind }) => kind)).toEqual(['payment', 'reversal']);
  await link(page, 'Pendientes').click();
  await saveStatus(await transferRow(page, name), 'Aprobada');
  await expect.poll(async () => (await customer.standing()).state).toBe('active');
});

test('an approved transfer’s day is corrected after a preview, and the policy stays', async ({
  page,
}) => {
  const stage = await appStage();
  const { today } = stage;
  const [name, paidOn] = [uniqueSurname(), addDays(today, -2)];
  const customer = await Customer.declared(stage.on(addDays(today, -5)), { lastName: name });
  stage.on(today);
  await customer.pay();
  const [{ policyNumber }] = (await customer.member()).terms;
  await openTransfersAsAdmin(page, stage);
  await link(page, 'Revisadas').click();
  await button(await transferRow(page, name), 'Corregir fecha').click();

  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Fecha correcta').fill(paidOn);
  await expect(dialog).toContainText(`La póliza empieza el ${formatDay(paidOn)}`);
  await dialog.getByLabel('Motivo').fill('Según el extracto');
  await button(dialog, 'Corregir fecha').click();
  await expect(dialog).toBeHidden();
  expect((await customer.member()).terms).toMatchObject([{ policyNumber, startsOn: paidOn }]);
});

test('of two admins who decide at once, the slower is told and changes nothing', async ({
  page,
  openWindow,
}) => {
  const stage = await appStage();
  const { name, customer, read } = await reportedTransfer(stage);
  const slower = await openWindow();
  await Promise.all([page, slower].map((each) => openTransfersAsAdmin(each, stage)));
  const row = await transferRow(page, name);
  const slowerRow = await transferRow(slower, name);

  await onNextCall(slower, 'reviewTransfer', async (route) => {
    await saveStatus(row, 'Aprobada');
    await expect(slowerRow).toBeHidden();
    await route.continue();
  });
  await slowerRow.getByLabel('Estado').selectOption('rechazada');
  await slowerRow.getByLabel('Motivo del rechazo').fill('No la encuentro');
  await button(slowerRow, 'Guardar').click();

  await expect(slower.getByText('La transferencia cambió mientras la revisaba')).toBeVisible();
  expect((await read()).status).toBe('aprobada');
  expect(await customer.ledger()).toHaveLength(1);
});

test('money that cannot be credited is announced as held', async ({ page }) => {
  const stage = await appStage();
  const first = await Customer.declared(stage);
  const { name } = await reportedTransfer(stage, { cuil: first.registration.cuil });
  await first.pay();
  await openTransfersAsAdmin(page, stage);
  await saveStatus(await transferRow(page, name), 'Aprobada');
  const notice = page.getByRole('dialog', { name: 'El pago quedó retenido' });
  await expect(notice).toContainText('El CUIL ya pertenece a otro titular');
  await expect(page.getByText('Usuario aprobado')).toBeHidden();
  await button(notice, 'Entendido').click();
  await link(page, 'Revisadas').click();
  await expect(await transferRow(page, name)).toContainText('Retenida, sin acreditar');
});

test('the pending count and the members list are live', async ({ page }) => {
  const stage = await appStage();
  await openSignedIn(page, await addAdmin(stage), '/admin');
  await expect(heading(page, 'Bienvenido al panel de administrador')).toBeVisible();
  await expect(button(page, 'Coberturas (Próx.)')).toBeDisabled();
  const count = link(page, /^Transferencias \d+ por revisar$/);
  await reportedTransfer(stage);
  // Earlier tests leave transfers pending, so the count is held against the database.
  await expect(async () => {
    const pending = await recordsIn(stage, collections.transfers, { status: 'pendiente' });
    await expect(count).toHaveAccessibleName(`Transferencias ${pending.length} por revisar`, {
      timeout: 1000,
    });
  }).toPass({ timeout: 30_000 });
  await expectAccessible(page);

  await link(page, 'Usuarios').click();
  const customer = await Customer.declared(stage);
  const row = await turnTo(page.getByRole('row', { name: customer.email }));
  await expect(row).toContainText('Sin plan');
  await customer.pay();
  await expect(row.getByRole('cell')).toHaveText([
    formatCuil(customer.registration.cuil),
    'Salud Esencial, mensual',
    'Activo',
    formatDay(addMonths(stage.today, 1)),
    '—',
  ]);
  await expectAccessible(page);
  await page.setViewportSize(PHONE.viewport);
  await expectAccessible(page);
  await button(page, 'Menú').click();
  await button(page, 'Salir').click();
  await expect(page).toHaveURL('/');
});

test('a long list is shown a page at a time', async ({ page }) => {
  const stage = await appStage();
  const oldest = await Customer.register(stage);
  await Promise.all(Array.from({ length: 20 }, () => Customer.register(stage)));
  await openSignedIn(page, await addAdmin(stage), '/admin/users');
  await expect(page.getByRole('rowheader')).toHaveCount(20);
  const row = page.getByRole('row', { name: oldest.email });
  await expect(row).toBeHidden();
  await turnTo(row);
  await button(page, 'Anterior').click();
  await expect(page.getByRole('rowheader')).toHaveCount(20);
  await expect(row).toBeHidden();
});
