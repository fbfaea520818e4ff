import { Customer, review } from '@cobijo/dev/stage/customer';
import { addDays, addMonths } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { queries } from '@cobijo/domain/registry/queries';
import { list } from '@cobijo/functions/platform/store';
import type { Page } from '@playwright/test';
import { appStage } from '../support/stages';
import { button, heading, link, valueOf } from './support/locators';
import { chooseTransfer, confirmation, fillTransferForm, total } from './support/purchase';
import { openSignedIn } from './support/signed-in';
import { expect, PHONE, test } from './support/test';

test.use(PHONE);

const premiums = (page: Page) =>
  page.getByRole('list', { name: 'Cuotas a pagar' }).getByRole('listitem');

const askForPlans = (page: Page) => button(page, 'Cambiar de plan o de facturación').click();

/** From the payment options to the account, with the transfer approved. */
async function payByTransfer(page: Page, { stage, uid }: Customer, amount: string) {
  await chooseTransfer(page);
  await fillTransferForm(page, amount);
  await page.getByLabel('Monto transferido').press('Enter');
  await expect(confirmation(page)).toBeVisible();
  const [transfer] = await list(stage.services, queries.transfersOf(uid), 1);
  await review(stage, transfer!.id, 'aprobada');
  await page.goto('/myaccount');
}

test('a suspended member pays the arrears and is covered again from tomorrow', async ({ page }) => {
  const stage = await appStage();
  const { today } = stage;
  const customer = await Customer.covered(stage.on(addDays(addMonths(today, -2), -10)));
  stage.on(today);
  await openSignedIn(page, customer);
  await expect(page.getByText('certificados cuando rehabilite su cobertura')).toBeVisible();
  await link(page, 'Rehabilitar cobertura').click();
  await expect(premiums(page)).toContainText(['$ 49.000', '$ 49.000']);

  await payByTransfer(page, customer, '98.000');
  await expect(page.getByRole('region', { name: 'Ya está al día' })).toContainText(
    formatDay(addDays(today, 1)),
  );
  await expect(page.getByText('Su próximo certificado sale el')).toBeVisible();
});

test('a transfer made from a reminder is reported without choosing a method first', async ({
  page,
}) => {
  await openSignedIn(page, await Customer.covered(await appStage()), '/myaccount/pagos');
  await button(page, 'Ya transferí').click();
  await expect(heading(page, 'Avísenos que transfirió')).toBeVisible();
  await page.getByLabel('Número de referencia').fill('00451288');
  await expect(page.getByLabel('Monto transferido')).toHaveValue('49.000');
  await button(page, 'Informar transferencia').click();
  await expect(confirmation(page)).toBeVisible();
});

test('a plan that was only looked at is forgotten, and an ordered one is kept', async ({
  page,
}) => {
  const plus = page.getByRole('radio', { name: /Salud Plus/ });
  await openSignedIn(page, await Customer.covered(await appStage()), '/payment');
  await askForPlans(page);
  await plus.check();
  await expect(total(page)).toContainText('$ 115.000');
  await page.reload();
  await expect(total(page)).toContainText('$ 49.000');

  await askForPlans(page);
  await plus.check();
  await chooseTransfer(page);
  await link(page, 'Cambiar Método').click();
  await expect(plus).toBeChecked();
});

test('a change of plan and billing starts when the paid period ends', async ({ page }) => {
  const stage = await appStage();
  const customer = await Customer.covered(stage);
  const chargeDate = addMonths(stage.today, 1);
  await openSignedIn(page, customer, '/myaccount/pagos');
  await link(page, 'Pagar la próxima cuota').click();
  await askForPlans(page);
  await page.getByRole('radio', { name: /Salud Plus/ }).check();
  await page.getByRole('radio', { name: /ANUAL/ }).check();
  await expect(premiums(page)).toContainText([`Cuota del ${formatDay(chargeDate)}`]);
  await expect(total(page)).toContainText('$ 1.242.000');
  await expect(page.getByText(`rige desde el ${formatDay(addDays(chargeDate, 1))}`)).toBeVisible();

  await payByTransfer(page, customer, '1.242.000');
  await expect(heading(page, 'Salud Esencial')).toBeVisible();
  await expect(page.getByText('Ya pagó su cambio a Salud Plus, anual')).toBeVisible();
  await expect(valueOf(page, 'Vencimiento')).toHaveText(formatDay(addMonths(stage.today, 13)));
});
