import { sampleStatement } from '@cobijo/dev/sandbox/sample-statement';
import { Customer } from '@cobijo/dev/stage/customer';
import { sampleCuil } from '@cobijo/dev/stage/sample-people';
import { pesos } from '@cobijo/domain/shared/money';
import { collections } from '@cobijo/domain/registry/collections';
import { readStatement } from '@cobijo/domain/billing/bank-statements/read-statement';
import { businessDay } from '@cobijo/functions/platform/clock';
import { beforeEach, expect, test } from 'vitest';
import { privateStage } from '../support/stages';
import { creditsOf, preview, verdictsOf } from '../support/statements';

const stage = privateStage();

beforeEach(() => {
  stage.on('2027-01-31');
});

async function awaiting(registration = {}, on = stage) {
  const customer = await Customer.declared(on, registration);
  await customer.report(await customer.order());
  return customer.member();
}

const matchOf = async (row) => (await preview(stage, creditsOf(stage, row)))[0]!.match;

test('needs the exact amount and a code or CUIL to be certain; amount and day alone are nothing', async () => {
  const { id, cuil, referenceCode } = await awaiting({ firstName: 'Tomás', lastName: 'Muñoz' });
  for (const text of [`var ${referenceCode.toLowerCase()}`, `TRANSF ${cuil}`])
    expect(await matchOf({ text })).toMatchObject({ verdict: 'certain', holder: { id } });
  expect(await matchOf({ payer: 'MUNOZ TOMAS A' })).toMatchObject({
    verdict: 'likely',
    holder: { id },
  });
  expect(await matchOf({ text: 'Transferencia recibida' })).toMatchObject({
    verdict: 'unmatched',
    holder: null,
  });
  expect(await matchOf({ text: cuil, amount: pesos(49_000) + 1 })).toMatchObject({
    verdict: 'unmatched',
    reason: expect.stringContaining('Su orden es de $\u00a049.000'),
  });
  expect(await matchOf({ text: cuil, day: '2027-02-01' })).toMatchObject({
    verdict: 'unmatched',
    reason: expect.stringContaining('fecha futura'),
  });
});

test("lets the code win over the payer's CUIL, and doubts two codes", async () => {
  const [payer, covered] = [await awaiting(), await awaiting()];
  expect(await matchOf({ text: `${payer.cuil} ${covered.referenceCode}` })).toMatchObject({
    verdict: 'certain',
    holder: { id: covered.id },
  });
  expect((await matchOf({ text: `${payer.referenceCode} ${covered.referenceCode}` })).verdict).toBe(
    'likely',
  );
});

test('trusts a shared CUIL only while one account has an open payment of that amount', async () => {
  const cuil = sampleCuil();
  const { id } = await awaiting({ cuil });
  const twin = await Customer.declared(stage, { cuil, planId: 'esencial' });
  expect(await matchOf({ text: cuil })).toMatchObject({ verdict: 'certain', holder: { id } });
  await twin.order();
  expect((await matchOf({ text: cuil })).verdict).toBe('likely');
});

test('is certain of neither of two rows that fit one payment', async () => {
  const { cuil, referenceCode } = await awaiting();
  expect(
    await verdictsOf(stage, creditsOf(stage, { text: cuil }, { text: referenceCode })),
  ).toEqual(['likely', 'likely']);
});

test('is certain of a due renewal, but not far ahead, on debit, or before a later payment', async () => {
  const customer = await Customer.covered(stage);
  const text = customer.registration.cuil;
  stage.on('2027-03-05');
  expect(await matchOf({ text, day: '2027-02-26' })).toMatchObject({
    verdict: 'certain',
    use: { kind: 'renewal' },
  });
  expect(await matchOf({ text, day: '2027-02-10' })).toMatchObject({
    verdict: 'likely',
    reason: expect.stringContaining('Su cuota recién vence el 28/02/2027'),
  });
  expect((await matchOf({ text, day: '2027-01-20' })).reason).toContain('anterior a su pago');
  await stage.services.db
    .doc(collections.members.doc(customer.uid))
    .update({ debit: { status: 'authorized' } });
  expect(await matchOf({ text })).toMatchObject({
    verdict: 'likely',
    reason: expect.stringContaining('débito automático'),
  });
});

test('takes a payment approved by hand within 5 days for the nearest row alone', async () => {
  const text = (await Customer.covered(stage)).registration.cuil;
  stage.on('2027-02-10');
  const verdictsOn = (...days: string[]) =>
    verdictsOf(stage, creditsOf(stage, ...days.map((day) => ({ text, day }))));
  expect(await verdictsOn('2027-02-05')).toEqual(['hand-approved']);
  expect(await verdictsOn('2027-02-06')).toEqual(['likely']);
  expect(await verdictsOn('2027-01-28', '2027-02-01')).toEqual(['likely', 'hand-approved']);
});

test('offers the demo a statement that matches what is pending', async () => {
  const demo = privateStage();
  demo.on(await businessDay(demo.services));
  await awaiting({}, demo);
  await awaiting({ planId: 'plus' }, demo);
  const lines = (await sampleStatement(demo.services)).split('\r\n');
  const reading = readStatement([lines.map((text, line) => ({ line, cells: text.split(';') }))], {
    layouts: [],
  });
  const credits =
    reading.status === 'read' ? reading.statement.credits.map(({ credit }) => credit) : [];
  expect(await verdictsOf(demo, credits)).toEqual(['certain', 'certain', 'unmatched']);
});

test('remembers a layout, and refuses one that could not be read', async () => {
  const layout = { signature: 'cuando|quien|cuanto', roles: ['day', 'text', 'amount'] };
  await stage.call('system', 'saveStatementLayout', layout);
  await expect(
    stage.call('system', 'saveStatementLayout', { ...layout, roles: ['day', 'text'] }),
  ).rejects.toThrow('Indique qué columna tiene el importe.');
  expect(await stage.call('system', 'listStatementLayouts')).toEqual([layout]);
});

test('serves admins alone, and a hundred credits at a time', async () => {
  const customer = await Customer.register(stage);
  for (const name of [
    'listStatementLayouts',
    'saveStatementLayout',
    'matchStatement',
    'approveStatementRows',
    'findStatementPayers',
    'settleStatementRow',
    'setStatementRowAside',
    'freeStatementRow',
  ] as const)
    await expect(customer.call(name)).rejects.toMatchObject({ code: 'forbidden' });
  await expect(preview(stage, creditsOf(stage, ...Array(101).fill({})))).rejects.toThrow(
    'hasta 100',
  );
});
