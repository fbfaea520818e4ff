import { Customer } from '@cobijo/dev/stage/customer';
import { addDays, addMonths } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { fullName } from '@cobijo/domain/people/members/records';
import { sandboxUrl } from '../support/http';
import { qrInPdf } from '../support/qr';
import { drive } from '../support/drive';
import { appStage } from '../support/stages';
import { openSection } from './support/account';
import { expectAccessible } from './support/axe';
import { pressInSandbox } from './support/checkout';
import { moveClockTo, prepareClock, resetClock } from './support/clock';
import { button, downloadFrom, heading, link, valueOf } from './support/locators';
import { payWith } from './support/purchase';
import { openSignedIn } from './support/signed-in';
import { expect, PHONE, test } from './support/test';
import { COVERED, returnToTab, UNCOVERED } from './support/verification';

test.beforeAll(prepareClock);
test.afterAll(resetClock);

test("a certificate's QR verifies without a login, until its holder is suspended", async ({
  page,
  openWindow,
}) => {
  const stage = await appStage();
  // In the last days of grace, so that the clock has little to catch up on.
  const anchor = addMonths(addDays(stage.today, -26), -1);
  const lastCoveredDay = addDays(addMonths(anchor, 1), 30);
  const customer = await Customer.covered(stage.on(anchor));
  await openSignedIn(page, customer);
  await expect(link(page, 'Renovar cobertura')).toBeVisible();
  const { bytes } = await downloadFrom(button(page, 'Descargar certificado'));

  const counter = await openWindow(PHONE);
  await counter.goto(await qrInPdf(bytes));
  await expect(heading(counter, COVERED)).toBeVisible();
  await expect(valueOf(counter, 'Nombre')).toHaveText(fullName(await customer.member()));
  await expect(valueOf(counter, 'Cubierto hasta')).toHaveText(formatDay(lastCoveredDay));

  await moveClockTo(addDays(lastCoveredDay, 1));
  await returnToTab(counter);
  await expect(heading(counter, UNCOVERED)).toBeVisible();
  await expect(valueOf(counter, 'Cubierto hasta')).toHaveText(formatDay(lastCoveredDay));
  await expect(link(page, 'Rehabilitar cobertura')).toBeVisible();
  await expect(page.getByText('Suspendido', { exact: true })).toBeVisible();
});

test('a buyer subscribes, is debited for three months, and stops the debit', async ({ page }) => {
  const stage = await appStage();
  const monthsOn = (count: number) => addMonths(stage.today, count);
  const customer = await Customer.declared(stage, { planId: 'esencial' });
  await openSignedIn(page, customer, '/payment');
  await payWith(page, 'Débito automático');
  await expect(page.getByLabel('Correo de su cuenta')).toHaveValue(customer.email);
  await expectAccessible(page);
  await button(page, 'Continuar en Mercado Pago').click();
  await page.getByLabel('Correo de Mercado Pago').fill(customer.email);
  await pressInSandbox(page, 'Autorizar débito');
  await expect(heading(page, '¡Pago exitoso!')).toBeVisible();

  await link(page, 'Continuar').click();
  await openSection(page, 'Pagos');
  await expect(valueOf(page, 'Próximo débito')).toHaveText(formatDay(monthsOn(1)));
  await expect(link(page, 'Pagar la próxima cuota')).toBeHidden();
  await moveClockTo(monthsOn(1));
  await expect(valueOf(page, 'Vencimiento')).toHaveText(formatDay(monthsOn(2)));

  const subscription = `${sandboxUrl}/subscriptions/${(await customer.member()).debit?.subscriptionId}`;
  await drive(`${subscription}/decline`);
  await moveClockTo(addDays(monthsOn(2), 1));
  await expect(heading(page, 'Débito en proceso')).toBeVisible();
  await expect(heading(page, 'Cobertura Caducada')).toBeHidden();
  await expectAccessible(page);
  await drive(`${subscription}/accept`);
  await moveClockTo(addDays(monthsOn(2), 2));
  await expect(valueOf(page, 'Vencimiento')).toHaveText(formatDay(monthsOn(3)));
  await expect(button(page, 'Comprobante del')).toHaveCount(3);
  expect((await customer.ledger()).map(({ method }) => method)).toEqual(Array(3).fill('debit'));

  await button(page, 'Detener el débito').click();
  await button(page, 'Sí, detenerlo').click();
  await expect(page.getByText('Ya no se debitan sus cuotas')).toBeVisible();
  await expect(link(page, 'Pagar la próxima cuota')).toBeVisible();
});
