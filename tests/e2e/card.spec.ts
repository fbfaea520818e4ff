import { Customer } from '@cobijo/dev/stage/customer';
import { addAdmin } from '@cobijo/dev/stage/staff';
import { addMonths } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { drive } from '../support/drive';
import { sandboxUrl } from '../support/http';
import { appStage } from '../support/stages';
import { openSection } from './support/account';
import { turnTo, uniqueSurname } from './support/admin';
import { expectAccessible } from './support/axe';
import { checkoutOf, openCheckout, pressInSandbox } from './support/checkout';
import { button, downloadFrom, heading, link, valueOf } from './support/locators';
import { signIn } from './support/sign-in';
import { openSignedIn } from './support/signed-in';
import { expect, PHONE, test } from './support/test';

test.use(PHONE);

const SUCCESS = '¡Pago exitoso!';
const FAILURE = 'Oh, algo salió mal...';

async function buyer(overrides = {}) {
  return Customer.declared(await appStage(), { planId: 'esencial', ...overrides });
}

test('a buyer pays by card, downloads the receipt, and later sees the refund', async ({ page }) => {
  const customer = await buyer();
  await openSignedIn(page, customer, '/payment');
  await openCheckout(page);
  await page.goBack();
  await expect(page.getByRole('radio', { name: 'Débito automático' })).toBeVisible();
  await expectAccessible(page);
  await openCheckout(page);
  await pressInSandbox(page, 'Aprobar pago');

  await expect(heading(page, SUCCESS)).toBeVisible();
  const paymentId = await valueOf(page, 'Número de operación').innerText();
  await expectAccessible(page);
  await link(page, 'Continuar').click();
  await expect(valueOf(page, 'Vencimiento')).toHaveText(
    formatDay(addMonths(customer.stage.today, 1)),
  );
  await openSection(page, 'Pagos');
  const history = page.getByRole('region', { name: 'Historial de pagos' });
  const receipt = await downloadFrom(button(history, 'Comprobante'));
  expect(receipt.bytes.subarray(0, 5).toString()).toBe('%PDF-');
  expect(await customer.ledger()).toMatchObject([{ id: `mp-${paymentId}`, amount: 4_900_000 }]);

  await drive(`${sandboxUrl}/payments/${paymentId}/refund-part`, { amount: 9000 });
  await expect(history).toContainText(/Devolución parcial de \$\s9\.000 el/);
  await drive(`${sandboxUrl}/payments/${paymentId}/refund`);
  await expect(history.getByRole('listitem').first()).toContainText(
    /Incluye \$\s9\.000 ya devueltos.*-\$\s49\.000.*Devolución/,
  );
  await expectAccessible(page);
  await page.goBack();
  await page.goBack();
  await expect(heading(page, 'Este pago fue devuelto')).toBeVisible();
});

test('a decline is explained, and the second try pays', async ({ page }) => {
  const customer = await buyer();
  await openSignedIn(page, customer, '/payment');
  await openCheckout(page);
  await pressInSandbox(page, 'Rechazar pago');
  await expect(heading(page, FAILURE)).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('La tarjeta no tiene fondos');
  await expect(link(page, 'Pagar por transferencia')).toBeVisible();
  await expectAccessible(page);
  const failureAddress = page.url();

  await link(page, 'Intentar nuevamente').click();
  await expect(button(page, 'Pagar con Mercado Pago')).toBeFocused();
  await expect(button(page, 'Pagar con Mercado Pago')).toBeInViewport();
  await expect(page.getByText('¿Ya transfirió?')).toBeHidden();
  await page.keyboard.press('Enter');
  await pressInSandbox(page, 'Aprobar pago');
  await expect(heading(page, SUCCESS)).toBeVisible();
  await page.goto(failureAddress);
  await expect(heading(page, SUCCESS)).toBeVisible();
  expect(await customer.ledger()).toHaveLength(1);
});

test('a buyer who closes the tab before returning is covered', async ({ page, context }) => {
  const customer = await buyer();
  await openSignedIn(page, customer, '/payment');
  await openCheckout(page);
  await pressInSandbox(page, 'Aprobar y no volver');
  await expect(heading(page, 'Pago aprobado')).toBeVisible();
  await page.close();

  await expect.poll(async () => (await customer.standing()).state).toBe('active');
  const later = await context.newPage();
  await later.goto('/myaccount');
  await expect(later.getByText('Activo', { exact: true })).toBeVisible();
  expect(await customer.ledger()).toHaveLength(1);
});

test('a payment in review says so on another browser, and turns to success live', async ({
  page,
}) => {
  const customer = await buyer();
  const { url } = await checkoutOf(customer);
  const { payment, returnUrl } = await drive(url, { action: 'review' });
  await openSignedIn(page, customer);
  await expect(page.getByText('Pago en revisión')).toBeVisible();
  await expect(valueOf(page, 'Número de operación')).toHaveText(String(payment.id));

  await page.goto(returnUrl);
  await expect(heading(page, 'Pago en revisión')).toBeVisible();
  await expectAccessible(page);
  await drive(`${sandboxUrl}/payments/${payment.id}/approve`);
  await expect(heading(page, SUCCESS)).toBeVisible();
});

test('a forged success address never shows success', async ({ page }) => {
  const [customer, other] = await Promise.all([buyer(), buyer()]);
  const { returnUrl } = await drive((await checkoutOf(other)).url, { action: 'approve' });
  await signIn(page, customer, returnUrl);
  await expect(heading(page, 'No encontramos un pago en curso')).toBeVisible();

  const { order } = await checkoutOf(customer);
  const claim = `?status=approved&external_reference=${order.id}&payment_id=`;
  const synced = page.waitForResponse(
    (response) => response.request().postData()?.includes('"paymentId":"1"') ?? false,
  );
  await page.goto(`/payments/success${claim}1`);
  await synced;
  await expect(heading(page, 'Estamos confirmando su pago')).toBeVisible();
  await expectAccessible(page);

  await page.goto(`/payments/failure${claim}null`);
  await expect(page.getByText('El pago no se completó')).toBeVisible();
  expect(await customer.ledger()).toEqual([]);
});

test('an admin credits one held payment and refunds another', async ({ page }) => {
  const lastName = uniqueSurname();
  const customer = await buyer({ lastName });
  const { url } = await checkoutOf(customer);
  const approve = async () => String((await drive(url, { action: 'approve' })).payment.id);
  await approve();
  const [toCredit, toRefund] = [await approve(), await approve()];
  const rowOf = (id: string) =>
    page.getByRole('article', { name: lastName }).filter({ hasText: id });
  const dialog = page.getByRole('dialog');

  await openSignedIn(page, await addAdmin(customer.stage), '/admin/pagos');
  await expect(await turnTo(rowOf(toCredit))).toContainText('La orden ya estaba paga');
  await expect(link(rowOf(toCredit), lastName)).toHaveAttribute(
    'href',
    `/admin/users/${customer.uid}`,
  );
  await button(rowOf(toCredit), 'Acreditar').click();
  await expect(dialog).toContainText('Paga 1 cuota de Salud Esencial, mensual');
  await button(dialog, 'Confirmar').click();
  await expect(dialog.getByLabel('Nota')).toHaveAccessibleDescription(/obligatorio/);
  await expectAccessible(page);
  await dialog.getByLabel('Nota').fill('Pidió dejarlo para el mes que viene');
  await button(dialog, 'Confirmar').click();
  await expect(dialog).toBeHidden();

  await button(await turnTo(rowOf(toRefund)), 'Devolver').click();
  await dialog.getByLabel('Nota').fill('Pagó de más');
  await button(dialog, 'Confirmar').click();
  await expect(dialog).toBeHidden();

  await link(page, 'Resueltos').click();
  await expect(rowOf(toCredit)).toContainText('Acreditado');
  await expect(rowOf(toRefund)).toContainText('Devuelto');
  expect((await customer.member()).membership.term?.monthsPaid).toBe(2);
});
