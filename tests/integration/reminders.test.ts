import { Customer, review } from '@cobijo/dev/stage/customer';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { expect } from 'vitest';
import { drive } from '../support/sandbox';
import { certificatesOf, subjectsOf, test, watchInbox } from '../support/upkeep';

test('each reminder has its dates, the amount, the reference code and a link', async ({
  world,
}) => {
  const ana = await Customer.covered(world.stage);
  const { referenceCode } = await ana.member();
  const news = await watchInbox(world, ana);
  for (const [day, subject, date, amount] of [
    ['2037-02-27', 'Su cuota vence el 28/02/2037', '28/02/2037', '49.000'],
    ['2037-03-01', 'Su cuota está vencida', '30/03/2037', '49.000'],
    ['2037-03-26', 'Últimos días para pagar sin perder la cobertura', '30/03/2037', '49.000'],
    ['2037-03-31', 'Su cobertura está suspendida', '30/05/2037', '98.000'],
    ['2037-05-24', 'Última oportunidad para rehabilitar su cobertura', '30/05/2037', '147.000'],
    ['2037-05-31', 'Su póliza caducó', '30/05/2037', '49.000'],
  ] as const) {
    await runNamedJob(world.stage.on(day).context('system'), 'reminders');
    const messages = await news();
    expect(subjectsOf(messages)).toEqual([subject]);
    const link = world.siteUrl + (day === '2037-05-31' ? siteRoutes.account : siteRoutes.payment);
    for (const part of [date, amount, referenceCode, link])
      expect(messages[0]?.text).toContain(part);
  }
});

test('a member on automatic debit is told of the debit instead', async ({ world }) => {
  const ana = await Customer.declared(world.stage);
  const { url } = await ana.call('startDebit', { planId: 'esencial', payerEmail: ana.email });
  await drive(url, { action: 'authorize' });
  const news = await watchInbox(world, ana);
  await runNamedJob(world.stage.on('2037-02-27').context('system'), 'reminders');
  const messages = await news();
  expect(subjectsOf(messages)).toEqual(['El 28/02/2037 debitaremos su cuota']);
  expect(messages[0]?.text).toContain('49.000');
  expect(messages[0]?.text).not.toContain('Pagar ahora');
});

test('after missed days only the message still true goes, and certificates catch up', async ({
  world,
}) => {
  const ana = await Customer.covered(world.stage);
  const annual = await Customer.covered(world.stage, {}, { billing: 'annual' });
  const [anaNews, annualNews] = [await watchInbox(world, ana), await watchInbox(world, annual)];
  await world.moveTo('2037-04-15');

  const caughtUp = ['2037-01 2037-01-31', '2037-02 2037-04-15', '2037-03 2037-04-15'];
  expect(subjectsOf(await anaNews())).toEqual(['Su cobertura está suspendida']);
  expect((await ana.member()).membership.state).toBe('suspended');
  expect(await certificatesOf(ana)).toEqual(caughtUp);
  expect(subjectsOf(await annualNews())).toEqual(['Su certificado de abril de 2037 está listo']);
  expect(await certificatesOf(annual)).toEqual([...caughtUp, '2037-04 2037-04-15']);
});

test('a review holds reminders back, and a rejection lets the true one go', async ({ world }) => {
  const ana = await Customer.covered(world.stage);
  await world.moveTo('2037-02-26');
  const transferId = await ana.report(await ana.order());
  const news = await watchInbox(world, ana);
  await world.moveTo('2037-02-27');
  await world.moveTo('2037-03-01');
  expect(await news()).toEqual([]);
  expect((await ana.member()).membership.state).toBe('grace');

  await review(world.stage, transferId, 'rechazada');
  await world.moveTo();
  expect(subjectsOf(await news())).toEqual([
    'No pudimos aprobar su transferencia',
    'Su cuota está vencida',
  ]);
});

test('a queued reminder is dropped if the member pays before it leaves', async ({ world }) => {
  const ana = await Customer.covered(world.stage);
  const news = await watchInbox(world, ana);
  const run = await runNamedJob(world.stage.on('2037-03-01').context('system'), 'reminders');
  expect(run.done).toBe(1);
  await ana.pay();
  expect(subjectsOf(await news())).not.toContain('Su cuota está vencida');
});
