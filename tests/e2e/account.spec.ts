import { Customer, review } from '@cobijo/dev/stage/customer';
import { addProducer } from '@cobijo/dev/stage/staff';
import { addDays, addMonths, firstOfNextMonth } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { settings } from '@cobijo/domain/shared/settings';
import { appStage } from '../support/stages';
import { openSection, quickAction } from './support/account';
import { expectAccessible } from './support/axe';
import { button, heading, link, valueOf } from './support/locators';
import { signIn } from './support/sign-in';
import { openSignedIn } from './support/signed-in';
import { expect, PHONE, test } from './support/test';

// Far enough west that a day read as UTC midnight would show as the day before.
test.use({ ...PHONE, timezoneId: 'America/Los_Angeles' });

/** A member who paid one month, this many days ago. The stage is left on today. */
async function paidDaysAgo(days: number) {
  const stage = await appStage();
  const { today } = stage;
  const anchor = addDays(today, -days);
  const customer = await Customer.covered(stage.on(anchor));
  return { customer, stage: stage.on(today), today, chargeDate: addMonths(anchor, 1) };
}

test('the open account follows a first purchase, from no plan to active', async ({ page }) => {
  const stage = await appStage();
  const customer = await Customer.register(stage, { birthDate: '1985-03-01' });
  await openSignedIn(page, customer, '/account');
  await expect(heading(page, 'Aún no ha adquirido ningún plan')).toBeVisible();
  await expect(link(page, 'Ver los planes')).toHaveAttribute('href', '/adquirirproducto/todos');
  await expect(page.getByRole('region', { name: 'Su contacto' })).toContainText(settings.brand);
  await expect(page.getByText('el primer día hábil de cada mes')).toBeVisible();
  await expectAccessible(page);

  await openSection(page, 'Perfil');
  await expect(valueOf(page, 'Fecha de nacimiento')).toHaveText('01/03/1985');
  await openSection(page, 'Inicio');

  await customer.declare();
  await expect(link(page, 'Continuar con la compra')).toHaveAttribute('href', '/payment');

  const transferId = await customer.report(await customer.order());
  await expect(heading(page, 'Cuenta Inactiva - Pendiente de aprobación de pago.')).toBeVisible();
  await expect(page.getByText('Pago en revisión')).toBeVisible();
  await expect(button(page, 'Descargar certificado')).toBeHidden();
  await expectAccessible(page);

  await review(stage, transferId, 'rechazada', { reason: 'No figura <b>en el banco</b>' });
  await expect(page.getByText('Motivo: No figura <b>en el banco</b>')).toBeVisible();
  await expect(link(page, 'Volver a informar el pago')).toBeVisible();
  await expectAccessible(page);

  await customer.pay();
  await expect(valueOf(page, 'Vencimiento')).toHaveText(formatDay(addMonths(stage.today, 1)));
  await expect(page.getByText('Motivo:')).toBeHidden();
  await expect(heading(page, /^Tiene cobertura/)).toBeVisible();
  await expect(button(page, 'Descargar certificado')).toBeVisible();
  await expectAccessible(page);
});

test('an active member stays active through a renewal in review and its rejection', async ({
  page,
}) => {
  const stage = await appStage();
  const { dni } = await addProducer(stage);
  const customer = await Customer.covered(stage, { producerDni: dni });
  const active = page.getByText('Activo', { exact: true });
  await openSignedIn(page, customer);
  await expect(page.getByRole('region', { name: 'Su productor' })).toContainText('Marta Quiroga');
  await expect(link(page, 'Pagar la próxima cuota')).toBeHidden();
  await openSection(page, 'Pagos');
  await expect(link(page, 'Pagar la próxima cuota')).toBeVisible();

  const transferId = await customer.report(await customer.order());
  await expect(page.getByText('Pago en revisión', { exact: true })).toBeVisible();
  await expect(link(page, 'Pagar la próxima cuota')).toBeHidden();
  await openSection(page, 'Inicio');
  await expect(active).toBeVisible();

  await review(stage, transferId, 'rechazada');
  await expect(page.getByText('No pudimos aprobar su transferencia')).toBeVisible();
  await expect(active).toBeVisible();

  await button(page, 'Cerrar sesión').click();
  await expect(page.getByText('Sesión cerrada')).toBeVisible();
  await expect(page).toHaveURL('/');
  await page.goto('/myaccount');
  await expect(button(page, 'Iniciar Sesión')).toBeVisible();
});

test('in grace, the member is still covered and is told until when', async ({ page }) => {
  const { customer, chargeDate } = await paidDaysAgo(40);
  await openSignedIn(page, customer);
  const status = page.getByRole('region', { name: 'Cobertura Caducada' });
  await expect(status).toContainText(`hasta el ${formatDay(addDays(chargeDate, 30))}`);
  await expect(status).toContainText('$ 49.000');
  await expect(link(status, 'Renovar cobertura')).toHaveAttribute('href', '/payment');
  await expect(button(page, 'Descargar certificado')).toBeVisible();
  await expect(heading(page, 'Hoy tiene cobertura')).toBeVisible();
  await expect(quickAction(page, 'Médico')).toHaveAttribute('href', /consulta\?codigo=\w{12}$/);
  await expectAccessible(page);
});

test('a suspended member sees the amount to reinstate, then the day cover resumes', async ({
  page,
}) => {
  const { customer, today } = await paidDaysAgo(70);
  await openSignedIn(page, customer);
  const status = page.getByRole('region', { name: 'Cobertura Caducada' });
  await expect(status).toContainText('$ 98.000');
  await expect(link(status, 'Rehabilitar cobertura')).toBeVisible();
  await expect(quickAction(page, 'Médico')).toHaveAttribute('href', '/myaccount/medico');
  await expectAccessible(page);

  await customer.pay();
  await expect(page.getByRole('region', { name: 'Ya está al día' })).toContainText(
    formatDay(addDays(today, 1)),
  );
  await expect(heading(page, 'Hoy no tiene cobertura')).toBeVisible();
});

test('a lapsed member buys again, starting from a new declaration', async ({ page }) => {
  await openSignedIn(page, (await paidDaysAgo(200)).customer);
  await expect(heading(page, 'Su póliza caducó')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Volver a contratar').click();
  await link(page, 'Adquirir Salud Esencial').click();
  await expect(button(page, 'Entendido')).toBeVisible();
});

test('a scheduled ending is announced, and leaves nothing to pay', async ({ page }) => {
  const { customer, stage, today } = await paidDaysAgo(0);
  const ending = { memberId: customer.uid, reason: 'cancellation', day: today, note: 'A pedido' };
  await stage.call('system', 'endTerm', ending);
  const lastDay = formatDay(addDays(firstOfNextMonth(today), -1));
  await openSignedIn(page, customer);
  await expect(page.getByText(`Tiene cobertura hasta el ${lastDay} inclusive`)).toBeVisible();
  await expect(valueOf(page, 'Vencimiento')).toHaveText(lastDay);
  await expectAccessible(page);
  await page.goto('/payment');
  await expect(heading(page, 'No tiene nada para pagar')).toBeVisible();
});

test('a member in grace who has cancelled is asked for nothing, until they take it back', async ({
  page,
}) => {
  const { customer, stage, today } = await paidDaysAgo(40);
  const ending = { memberId: customer.uid, reason: 'cancellation', day: today, note: 'A pedido' };
  const { endsOn } = await stage.call('system', 'endTerm', ending);
  await openSignedIn(page, customer);
  await expect(
    page.getByRole('region', { name: 'Su cobertura tiene fecha de baja' }),
  ).toContainText(`La baja rige desde el ${formatDay(endsOn)}. No tiene nada más para pagar.`);
  await expect(heading(page, 'Cobertura Caducada')).toBeHidden();
  await expect(page.locator('a[href="/payment"]')).toHaveCount(0);

  await link(page, 'Ver la baja').click();
  await button(page, 'Dejar sin efecto la baja').click();
  await button(page, 'Sí, seguir con mi plan').click();
  await link(page, 'Renovar cobertura').click();
  await expect(page.getByRole('region', { name: 'Desde cuándo' })).toContainText(
    'sin interrupción',
  );
});

test('an ended cover shows its date, and money paid into it shows as held', async ({ page }) => {
  const { customer, stage, today } = await paidDaysAgo(10);
  const transferId = await customer.report(await customer.order());
  const day = addDays(today, -2);
  const ending = { memberId: customer.uid, reason: 'fraud', day, note: 'Comprobado' };
  const { endsOn } = await stage.call('system', 'endTerm', ending);
  await review(stage, transferId, 'rechazada');
  await openSignedIn(page, customer);
  await expect(heading(page, 'Su cobertura finalizó')).toBeVisible();
  await expect(page.getByText(`sin cobertura desde el ${formatDay(endsOn)}`)).toBeVisible();
  await expect(link(page, 'Volver a contratar')).toBeVisible();

  await review(stage, transferId, 'aprobada');
  await expect(
    page.getByText('Recibimos su dinero, pero todavía no está acreditado'),
  ).toBeVisible();
  await expect(link(page, 'Volver a contratar')).toBeHidden();
  await expectAccessible(page);
});

test('an unreachable database is never taken for an account without data', async ({ page }) => {
  const database = `http://${process.env.FIRESTORE_EMULATOR_HOST}/**`;
  const { customer } = await paidDaysAgo(0);
  await page.route(database, (route) => route.abort());
  await signIn(page, customer);
  await expect(heading(page, 'No pudimos conectarnos')).toBeVisible();
  await page.unroute(database);
  await expect(page.getByText('Activo', { exact: true })).toBeVisible();
});
