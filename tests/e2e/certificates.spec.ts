import { Customer } from '@cobijo/dev/stage/customer';
import { firstBusinessDay } from '@cobijo/domain/shared/calendar/business-days';
import { addMonths, monthOf, nextMonth } from '@cobijo/domain/shared/calendar/days';
import { formatLongDay, formatMonth } from '@cobijo/domain/shared/calendar/format';
import { formatVerificationCode } from '@cobijo/domain/cover/verification/verification';
import { loadDecreedDays } from '@cobijo/functions/core/stores/decreed-days';
import { qrInImage } from '../support/qr';
import { appStage } from '../support/stages';
import { quickAction } from './support/account';
import { expectAccessible } from './support/axe';
import { button, downloadFrom, heading, link, valueOf } from './support/locators';
import { signIn } from './support/sign-in';
import { openSignedIn } from './support/signed-in';
import { expect, PHONE, test } from './support/test';

test.use(PHONE);

test("an e-mail's link survives signing in, and a lapsed member keeps every certificate", async ({
  page,
}) => {
  const stage = await appStage();
  const anchor = `${monthOf(addMonths(stage.today, -20))}-10`;
  const monthAt = (months: number) => monthOf(addMonths(anchor, months));
  const customer = await Customer.covered(stage.on(anchor), {}, { billing: 'annual' });
  stage.on(addMonths(anchor, 12));
  await customer.pay();

  await signIn(page, customer, `/myaccount/certificados?mes=${monthAt(0)}`);
  const linked = page.getByRole('region', { name: `Certificado de ${formatMonth(monthAt(0))}` });
  const { name, bytes } = await downloadFrom(button(linked, 'Descargar'));
  expect(name).toContain(monthAt(0));
  expect(bytes.subarray(0, 5).toString()).toBe('%PDF-');
  await expect(page.getByText('si vuelve a contratar un plan')).toBeVisible();

  const months = page.getByRole('region', { name: 'Certificados emitidos' }).locator('h3');
  await expect(months).toHaveCount(12);
  await expectAccessible(page);
  await button(page, 'Siguiente').click();
  await expect(months.last()).toHaveText(formatMonth(monthAt(0)));

  await page.goto(`/myaccount/certificados?mes=${monthAt(-1)}`);
  await expect(
    page.getByText(`no tiene un certificado de ${formatMonth(monthAt(-1))}`),
  ).toBeVisible();
  await page.goto('/myaccount/certificados?mes=a/b');
  await expect(months).toHaveCount(12);
});

test('the account names the next certificate, and its card scans on a small phone', async ({
  page,
  baseURL,
}) => {
  const stage = await appStage();
  const { today } = stage;
  const names = { firstName: 'María de los Ángeles', lastName: 'Fernández Etcheverry' };
  const customer = await Customer.covered(stage, names);
  const { cardCode, membership } = await customer.member();
  const decreed = await loadDecreedDays(stage.context('system'));
  const next = formatLongDay(firstBusinessDay(nextMonth(monthOf(today)), decreed));
  await openSignedIn(page, customer);
  await expect(page.getByText(`Su próximo certificado sale el ${next}.`)).toBeVisible();

  await page.setViewportSize({ width: 360, height: 568 });
  await quickAction(page, 'Credencial').click();
  await expect(heading(page, `${names.firstName} ${names.lastName}`)).toBeVisible();
  await expect(valueOf(page, 'Póliza')).toHaveText(membership.term!.policyNumber);
  await expect(page.getByText('Con cobertura', { exact: true })).toBeVisible();
  await expect(page.getByText(formatVerificationCode(cardCode!))).toBeVisible();
  await expect(page.getByText('Se verifica con el QR')).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(568);
  await expect(page.locator('main [style]')).toHaveCount(0);
  expect(await qrInImage(await page.screenshot())).toBe(`${baseURL}/verificar/${cardCode}`);
  await expectAccessible(page);

  await link(page, 'Mi cuenta').click();
  await link(page, 'Ver todos mis certificados').click();
  await expect(button(page, `certificado de ${formatMonth(monthOf(today))}`)).toBeVisible();
  const ending = { memberId: customer.uid, reason: 'cancellation', day: today, note: 'A pedido' };
  await stage.call('system', 'endTerm', ending);
  await expect(page.getByText('finaliza antes del próximo certificado')).toBeVisible();
});
