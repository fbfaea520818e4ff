import { SAMPLE_CBU, SampleClaim } from '@cobijo/dev/stage/claims';
import { Customer, review } from '@cobijo/dev/stage/customer';
import { fileBatch, giveRefundAccount, justSignedIn, undoPayment } from '@cobijo/dev/stage/payouts';
import { sampleCuil } from '@cobijo/dev/stage/sample-people';
import { addStaff } from '@cobijo/dev/stage/staff';
import type { Stage } from '@cobijo/dev/stage/stage';
import { collections } from '@cobijo/domain/registry/collections';
import { pesos } from '@cobijo/domain/shared/money';
import { describe, expect, test } from 'vitest';
import {
  balancesIn,
  findingsIn,
  markPaid,
  owedRefund,
  payoutsOf,
  readPayout,
  refundSubjects,
} from '../support/payouts';
import { recordsIn } from '../support/records';
import { lettersTo, refundOf, settleRefund } from '../support/requests';
import { privateStage } from '../support/stages';

const WANTED = 'Necesitamos una cuenta para su reintegro';
const SET = 'Registramos una cuenta para su reintegro';
const PAID = 'Transferimos su reintegro';
const BOUNCED = 'El banco devolvió la transferencia de su reintegro';

const treasuryWork = (stage: Stage) =>
  recordsIn(stage, collections.work, { audience: 'money.manage' });

/** A member's refund task, its payouts and what they were told of it. */
async function refundStateOf(member: Customer) {
  const { stage } = member;
  const [task, payouts, subjects] = await Promise.all([
    refundOf(stage, member),
    payoutsOf(stage, member),
    refundSubjects(stage, member),
  ]);
  return { task, payouts, subjects };
}

test.for(['withdrawal', 'cancellation'] as const)(
  'the refund of a %s asks for an account, is paid, bounces and is paid again',
  async (kind) => {
    const stage = privateStage();
    const ana = await Customer.covered(stage, {}, { billing: 'annual' });
    await ana.call('makeRequest', { kind });
    const { payoutId: id = '', refund, code, dueOn } = await refundOf(stage, ana);
    const amount = refund!.amount;
    const done = { status: 'done', refund: { amount } };
    expect(await refundStateOf(ana)).toMatchObject({
      payouts: [{ id, amount, dueOn, sourceNumber: code, account: null }],
      subjects: [WANTED],
    });
    expect(await treasuryWork(stage)).toMatchObject([{ kind: 'payout' }]);
    await expect(markPaid(stage, id)).rejects.toThrow('no hay una cuenta');

    const account = { payoutId: id, holderName: 'Otra', taxId: sampleCuil(), cbu: SAMPLE_CBU };
    await expect(ana.call('setRefundAccount', account)).rejects.toThrow('contraseña');
    await expect(stage.call(justSignedIn(ana), 'setRefundAccount', account)).rejects.toThrow(
      'debe ser de',
    );
    await expect(giveRefundAccount(await Customer.register(stage), id)).rejects.toThrow(
      'No encontramos',
    );
    await giveRefundAccount(ana, id);
    await markPaid(stage, id);
    await markPaid(stage, id);
    expect(await refundStateOf(ana)).toMatchObject({ task: done, subjects: [SET, PAID] });
    const ledger = await ana.ledger();
    expect(ledger).toHaveLength(kind === 'withdrawal' ? 2 : 1);
    const paid = await balancesIn(stage);
    expect(paid.bank ?? 0).toBe(pesos(529_200) - amount);

    await undoPayment(stage.on('2027-02-02'), id, 'returned');
    expect(await refundStateOf(ana)).toMatchObject({
      task: { status: 'open', code, payoutId: id, refund: { amount } },
      payouts: [{ status: 'due', amount, account: null }],
      subjects: expect.arrayContaining([BOUNCED]),
    });
    const owedIn = kind === 'withdrawal' ? 'refunds-bounced' : 'refunds-owed';
    expect(await balancesIn(stage)).toEqual({
      ...paid,
      bank: pesos(529_200),
      [owedIn]: 0 - amount,
    });
    expect(await recordsIn(stage, collections.journal, { day: '2027-02-02' })).toMatchObject([
      { kind: 'payout-undone' },
    ]);
    expect(await findingsIn(stage)).toEqual([]);

    await giveRefundAccount(ana, id);
    // The released operation pays the same payout.
    await settleRefund(stage, ana, 'paid');
    expect(await refundStateOf(ana)).toMatchObject({
      payouts: [{ status: 'paid', amount }],
      subjects: [SET, SET, PAID],
    });
    expect(await ana.ledger()).toEqual(ledger);
    await undoPayment(stage, id, 'mistake');
    expect((await balancesIn(stage)).bank).toBe(pesos(529_200));
    await markPaid(stage, id);
    expect(await refundOf(stage, ana)).toMatchObject(done);
    expect({
      balances: await balancesIn(stage),
      work: await treasuryWork(stage),
      findings: await findingsIn(stage),
    }).toEqual({ balances: paid, work: [], findings: [] });
  },
);

describe('an ending that is taken back', () => {
  test('cancels its payout, which comes back with its account if the member leaves again', async () => {
    const stage = privateStage('2027-01-15');
    const { customer, id, amount } = await owedRefund(stage, 'cancellation');
    await customer.call('revokeCancellation');
    await expect(markPaid(stage, id)).rejects.toThrow('anulado');
    await customer.call('makeRequest', { kind: 'cancellation' });
    const { code } = await refundOf(stage, customer);
    expect(await payoutsOf(stage, customer)).toMatchObject([
      { id, amount, status: 'due', sourceNumber: code, account: { cbu: SAMPLE_CBU } },
    ]);
  });

  test('is flagged once in a file, until treasury says whether the bank sent it', async () => {
    const stage = privateStage('2027-01-15');
    const [stopped, sent] = [
      await owedRefund(stage, 'cancellation'),
      await owedRefund(stage, 'cancellation'),
    ];
    const { batchId } = await fileBatch(stage, [stopped, sent]);
    await expect(settleRefund(stage, sent.customer, 'waive')).rejects.toThrow(
      'ya salió en el lote',
    );
    for (const { customer } of [stopped, sent]) await customer.call('revokeCancellation');
    expect((await treasuryWork(stage)).map(({ detail }) => detail)).toEqual([
      expect.stringContaining('ya no se debe'),
      expect.stringContaining('ya no se debe'),
    ]);

    await stage.call('system', 'releasePayoutBatch', { batchId, payoutId: stopped.id });
    expect((await readPayout(stage, stopped.id)).status).toBe('cancelled');
    await expect(markPaid(stage, sent.id)).rejects.toThrow('ya no se debe');
    await markPaid(stage, sent.id, { asFiled: true });
    expect(await readPayout(stage, sent.id)).toMatchObject({
      amount: sent.amount,
      excess: { amount: sent.amount, status: 'open' },
    });
    expect(await treasuryWork(stage)).toMatchObject([{ kind: 'overpayment' }]);
    expect((await sent.customer.standing()).state).toBe('active');
    expect(await balancesIn(stage)).toMatchObject({
      bank: pesos(1_058_400) - sent.amount,
      differences: sent.amount,
    });
    await stage.call('system', 'closePayoutExcess', {
      payoutId: sent.id,
      outcome: 'recovered',
      note: 'Lo devolvió',
    });
    expect(await balancesIn(stage)).toEqual({
      bank: pesos(1_058_400),
      premiums: pesos(-1_058_400),
    });
    expect(await treasuryWork(stage)).toEqual([]);
    expect(await findingsIn(stage)).toEqual([]);
  });
});

test('a held transfer becomes a payout once an admin decides to return it', async () => {
  const stage = privateStage();
  const ana = await Customer.declared(stage);
  const late = await Customer.declared(stage, { cuil: ana.registration.cuil });
  const transferId = await late.report(await late.order());
  await ana.pay();
  await review(stage, transferId, 'aprobada');
  const [held] = await recordsIn(stage, collections.heldPayments);
  const about = { heldPaymentId: held!.id, note: 'No corresponde' };
  expect(await payoutsOf(stage, late)).toEqual([]);

  await stage.call('system', 'returnHeldPayment', about);
  await stage.call('system', 'returnHeldPayment', about);
  const [payout, ...others] = await payoutsOf(stage, late);
  expect([payout!.amount, others]).toEqual([pesos(49_000), []]);
  await giveRefundAccount(late, payout!.id);
  await fileBatch(stage, [payout!]);
  await expect(
    stage.call('system', 'settleHeldPayment', { ...about, action: 'dismiss' }),
  ).rejects.toThrow('ya salió en el lote');
  await stage.call('system', 'settleHeldPayment', { ...about, action: 'refund' });
  expect((await readPayout(stage, payout!.id)).status).toBe('paid');

  await undoPayment(stage, payout!.id, 'returned');
  expect(await balancesIn(stage)).toMatchObject({ bank: pesos(98_000), held: pesos(-49_000) });
  await giveRefundAccount(late, payout!.id);
  await markPaid(stage, payout!.id);
  expect(await balancesIn(stage)).toEqual({ bank: pesos(49_000), premiums: pesos(-49_000) });
  expect(await recordsIn(stage, collections.heldPayments)).toMatchObject([{ status: 'refunded' }]);
  expect(await findingsIn(stage)).toEqual([]);
});

test('after a death, staff enter an heir’s account and a colleague pays', async () => {
  const stage = privateStage('2027-01-15');
  const { customer, id } = await owedRefund(stage, 'cancellation');
  const [clerk, colleague] = [
    await addStaff(stage, ['treasury']),
    await addStaff(stage, ['treasury']),
  ];
  await stage.call('system', 'endTerm', {
    memberId: customer.uid,
    reason: 'death',
    day: '2027-01-15',
    note: 'Partida',
  });
  expect((await readPayout(stage, id)).account).toBeNull();
  expect((await lettersTo(stage, customer.email, /wanted/)).at(-1)?.paragraphs.join(' ')).toMatch(
    /allegados.*llámenos/,
  );
  await expect(giveRefundAccount(customer, id)).rejects.toThrow('llámenos');

  const record = (taxId: string) =>
    stage.call(justSignedIn(clerk), 'recordRefundAccount', {
      payoutId: id,
      holderName: 'Luz Paz',
      taxId,
      cbu: SAMPLE_CBU,
      note: 'Declaratoria',
    });
  await expect(record((await customer.member()).cuil)).rejects.toThrow('falleció');
  await record(sampleCuil());
  await expect(markPaid(stage, id, {}, clerk)).rejects.toThrow('Usted cargó esta cuenta');
  const { id: requestId, refund } = await refundOf(stage, customer);
  await expect(
    stage.call(clerk, 'settleRefund', {
      requestId,
      action: 'paid',
      amount: refund!.amount,
      note: 'Ya',
    }),
  ).rejects.toThrow('Usted cargó');
  await markPaid(stage, id, {}, colleague);
  expect((await refundOf(stage, customer)).status).toBe('done');
});

test('a refund that bounces after the rest of its payment was annulled as returned is still owed', async () => {
  const stage = privateStage();
  const ana = await Customer.covered(stage, {}, { billing: 'annual' });
  await ana.call('makeRequest', { kind: 'cancellation' });
  await settleRefund(stage, ana, 'paid');
  const { id, amount } = (await payoutsOf(stage, ana))[0]!;
  const paymentId = (await ana.ledger())[0]!.id;
  await stage.call('system', 'annulPayment', { paymentId, reason: 'refund', note: 'El resto' });
  await undoPayment(stage, id, 'returned');
  expect(await readPayout(stage, id)).toMatchObject({ status: 'due', amount });
  expect((await balancesIn(stage)).bank).toBe(amount);
  expect(await findingsIn(stage)).toEqual([]);

  await giveRefundAccount(ana, id);
  await markPaid(stage, id);
  expect(await payoutsOf(stage, ana)).toMatchObject([{ status: 'paid', amount }]);
  expect(await balancesIn(stage)).toEqual({ premiums: pesos(-529_200), refunds: pesos(529_200) });
  expect(await findingsIn(stage)).toEqual([]);
});

test('a refund that bounces after an erasure is still owed, and keeps no account once paid', async () => {
  const stage = privateStage();
  const { customer, id, amount } = await owedRefund(stage);
  await markPaid(stage, id);
  const { id: requestId } = await customer.call('makeRequest', { kind: 'deletion' });
  await stage.call('system', 'eraseMember', { requestId });
  await undoPayment(stage, id, 'returned');
  expect(await readPayout(stage, id)).toMatchObject({
    status: 'due',
    amount,
    name: 'Cuenta eliminada',
  });

  // The only one who may pay.
  const clerk = await addStaff(stage, ['treasury']);
  const account = { holderName: 'Ana Paz', taxId: sampleCuil(), cbu: SAMPLE_CBU, note: 'Llamó' };
  await stage.call(justSignedIn(clerk), 'recordRefundAccount', { payoutId: id, ...account });
  await markPaid(stage, id, {}, clerk);
  expect(await readPayout(stage, id)).toMatchObject({ status: 'paid', amount, account: null });
  expect(await balancesIn(stage)).toEqual({ premiums: 0 - amount, refunds: amount });
  expect(await findingsIn(stage)).toEqual([]);
});

test("so is a claim's payment, whose account staff can enter only then", async () => {
  const stage = privateStage('2037-01-31');
  const customer = await Customer.covered(stage, {}, { planId: 'plus' });
  stage.on('2037-02-20');
  const claim = await SampleClaim.report(customer, { benefit: 'fracture', eventOn: stage.today });
  await claim.accept(pesos(100_000));
  const id = claim.payoutId();
  const clerk = await addStaff(stage, ['treasury']);
  const account = { holderName: 'Ana Paz', taxId: sampleCuil(), cbu: SAMPLE_CBU, note: 'Llamó' };
  const enterAccount = () =>
    stage.call(justSignedIn(clerk), 'recordRefundAccount', { payoutId: id, ...account });
  await expect(enterAccount()).rejects.toThrow('solo se indica la cuenta de un reintegro');
  await claim.pay();
  stage.on('2037-07-01');
  const { id: requestId } = await customer.call('makeRequest', { kind: 'deletion' });
  await stage.call('system', 'eraseMember', { requestId });
  const whenPaid = await balancesIn(stage);

  await undoPayment(stage, id, 'returned');
  expect(await readPayout(stage, id)).toMatchObject({ status: 'due', amount: pesos(100_000) });
  expect((await balancesIn(stage)).bank).toBe(whenPaid.bank! + pesos(100_000));
  expect(await findingsIn(stage)).toEqual([]);

  await enterAccount();
  await markPaid(stage, id, {}, clerk);
  expect(await readPayout(stage, id)).toMatchObject({ status: 'paid', account: null });
  expect(await balancesIn(stage)).toEqual(whenPaid);
});
