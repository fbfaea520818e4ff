// Among the last to run, because it leaves a month closed and its remittance overdue.
import { Customer } from '@cobijo/dev/stage/customer';
import { giveRefundAccount } from '@cobijo/dev/stage/payouts';
import { giveAccount } from '@cobijo/dev/stage/producer-pay';
import { addProducer, addStaff } from '@cobijo/dev/stage/staff';
import type { Stage } from '@cobijo/dev/stage/stage';
import { BOOKS_STATE_PATH } from '@cobijo/domain/billing/journal/records';
import { collections } from '@cobijo/domain/registry/collections';
import { addMonths, monthOf, nextMonth } from '@cobijo/domain/shared/calendar/days';
import { formatDay, formatMonth } from '@cobijo/domain/shared/calendar/format';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { read } from '@cobijo/functions/platform/store';
import { arrivedMail } from '../support/mail';
import { recordsIn } from '../support/records';
import { appStage } from '../support/stages';
import { turnTo, uniqueSurname } from './support/admin';
import { expectAccessible } from './support/axe';
import { button, downloadFrom, heading, link } from './support/locators';
import { openSignedIn } from './support/signed-in';
import { expect, PHONE, test } from './support/test';

/** A closed month stays closed, so this takes one from years before those that other tests pay in. */
async function monthToClose(stage: Stage) {
  const closedThrough = (await read(stage.services, BOOKS_STATE_PATH))?.closedThrough;
  return closedThrough ? nextMonth(closedThrough) : monthOf(addMonths(stage.today, -60));
}

const subjectsTo = async ({ email }: { email: string }) =>
  (await arrivedMail(email)).map(({ subject }) => subject).join('\n');

test('treasury closes a month, downloads its files, and pays a producer and a refund in one batch', async ({
  page,
  openWindow,
}) => {
  test.slow();
  const stage = await appStage();
  const month = await monthToClose(stage);
  const { today } = stage;
  const [seller, buyer, leaver] = [uniqueSurname(), uniqueSurname(), uniqueSurname()];

  stage.on(`${month}-20`);
  const producer = await addProducer(stage, { lastName: seller });
  await giveAccount(stage, producer);
  await Customer.covered(stage, { lastName: buyer, producerDni: producer.dni });
  const member = await Customer.covered(stage, { lastName: leaver });
  await member.call('makeRequest', { kind: 'withdrawal' });
  const [refund] = await recordsIn(stage, collections.payouts, { memberId: member.uid });
  await giveRefundAccount(member, refund!.id);
  await runNamedJob(stage.on(today).context('system'), 'closing');

  const main = page.getByRole('main');
  const dialog = page.getByRole('dialog');
  const steps = page.getByRole('list', { name: 'Pasos del cierre' });

  await test.step('the queue leads to the month, whose figures open to their entries', async () => {
    await openSignedIn(page, await addStaff(stage, ['treasury']), '/admin');
    await (await turnTo(link(main, 'Mes por cerrar'))).click();
    await expect(steps).toBeVisible();
    await page.getByRole('combobox', { name: 'Mes' }).selectOption(month);
    await expect(heading(page, `Recaudación de ${formatMonth(month)}`)).toBeVisible();
    await expect(link(steps, 'Reintegros sin pagar')).toBeVisible();
    await expectAccessible(page);

    await link(main, 'Cobros').click();
    const commission = link(
      main,
      new RegExp(`^Comisiones de productores, .*${seller}: \\$\\s4\\.900$`),
    );
    await turnTo(commission);
    await expectAccessible(page);
    await commission.click();
    await expect(page.getByRole('list', { name: 'Asientos' }).getByRole('listitem')).toHaveText([
      new RegExp(`Premio cobrado · Comisiones de productores: \\$\\s4\\.900.*${buyer}`),
    ]);
    await expectAccessible(page);
  });

  await test.step('closes it, and downloads the three files', async () => {
    await link(main, /^Cierre$/).click();
    await button(steps, `Cerrar ${formatMonth(month)}`).click();
    await button(dialog, 'Cerrar el mes').click();
    await expect(main).toContainText(`Se cerró el ${formatDay(today)}`);
    const textOf = async (name: string) =>
      (await downloadFrom(button(steps, `${name} en CSV`))).bytes.toString();
    expect(await textOf('Libro diario')).toMatch(
      new RegExp(`Premio cobrado;Banco;49000,00;.*${buyer}`),
    );
    expect(await textOf('Movimientos')).toContain(leaver);
    expect(await textOf('Liquidación')).toContain('Neto a rendir');
    await expectAccessible(page);
  });

  const [portal, account] = [await openWindow(), await openWindow(PHONE)];
  await openSignedIn(portal, producer, '/productores/comisiones');
  await openSignedIn(account, member, '/myaccount/pagos');
  await expect(account.getByRole('main')).toContainText('Reintegro de');

  await test.step('pays both from one file', async () => {
    await link(steps, 'Ir a Egresos').click();
    for (const name of [leaver, seller])
      await (
        await turnTo(main.getByRole('listitem').filter({ hasText: name }))
      )
        .getByRole('checkbox')
        .check();
    await button(page, 'Armar el archivo').click();
    await dialog.getByText('CSV', { exact: true }).click();
    const file = (await downloadFrom(button(dialog, 'Descargar el archivo'))).bytes.toString();
    const lines = file.trim().split(/\r?\n/).slice(1);
    expect(lines).toHaveLength(2);
    expect(file).toMatch(new RegExp(`${leaver};.*;49000,00;`));
    expect(file).toMatch(new RegExp(`${seller};.*;4900,00;`));

    await button(
      page.getByRole('listitem', { name: /^Lote / }).filter({ hasText: /53\.900/ }),
      'El banco lo pagó',
    ).click();
    await dialog.getByRole('checkbox').check();
    await button(dialog, 'Marcar como pagados').click();
    await expect(dialog).toBeHidden();
  });

  await test.step('both are told', async () => {
    await link(portal.getByRole('main'), /^Liquidaciones/).click();
    await expect(portal.getByRole('main')).toContainText(`Pagada el ${formatDay(today)}`);
    await expect(account.getByRole('main')).not.toContainText('Reintegro de');
    await expect.poll(() => subjectsTo(member)).toContain('Transferimos su reintegro');
    await expect.poll(() => subjectsTo(producer)).toContain('Le pagamos sus comisiones');
  });

  await test.step('the charts are counted on request', async () => {
    await page.goto('/admin/negocio');
    await button(page, 'Calcular ahora').click();
    await expect(page.getByText('Las cifras están al día')).toBeVisible();
    await expect(heading(page, 'Altas y bajas')).toBeVisible();
    await expectAccessible(page);
  });
});
