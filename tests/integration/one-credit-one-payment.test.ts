import { randomUUID } from 'node:crypto';
import { Customer, review } from '@cobijo/dev/stage/customer';
import { collections } from '@cobijo/domain/registry/collections';
import { verifyBooks } from '@cobijo/functions/verify/verify-books';
import { FieldValue } from 'firebase-admin/firestore';
import { beforeEach, describe, expect, test } from 'vitest';
import { privateStage } from '../support/stages';
import { creditsOf, preview, reconcile } from '../support/statements';

const stage = privateStage();

const record = ({ uid }: Customer, input = {}) =>
  stage.call('system', 'recordPayment', {
    memberId: uid,
    requestId: randomUUID(),
    planId: 'esencial',
    billing: 'monthly',
    amount: '49.000',
    paidOn: stage.today,
    note: 'Pagó en la oficina',
    ...input,
  });

beforeEach(() => {
  stage.on('2027-01-31');
});

describe("a member with a renewal due pays another's premium", () => {
  async function paidByAnother(bankReference: string, reference: string) {
    const payer = await Customer.covered(stage);
    stage.on('2027-02-26');
    const other = await Customer.declared(stage);
    const transferId = await other.report(await other.order(), { bankReference });
    const credits = creditsOf(stage, { text: payer.registration.cuil, reference });
    return { payer, other, transferId, credits };
  }

  test.each([
    ['770022', '000770022', false],
    ['0000770033', '770033', true],
  ])('reported as %s and printed as %s, nothing is certain', async (typed, printed, isOld) => {
    const { payer, other, transferId, credits } = await paidByAnother(typed, printed);
    if (isOld) {
      const stored = stage.services.db.doc(collections.transfers.doc(transferId));
      await stored.update({ referenceKey: FieldValue.delete() });
    }
    const [{ credit, match }] = await preview(stage, credits);
    expect(match).toMatchObject({ verdict: 'likely', holder: { id: other.uid } });
    expect(await reconcile(stage, credits)).toEqual([]);

    const decision = { credit, memberId: other.uid, useKey: match.use?.key };
    await stage.call('system', 'settleStatementRow', decision);
    expect([await payer.ledger(), await other.ledger()]).toMatchObject([[{}], [{}]]);
  });

  test("the reported row is still the other's after a second credit was linked to the report", async () => {
    const { payer, other, transferId, credits } = await paidByAnother('770055', '0770055');
    await stage.call('system', 'reviewTransfer', { transferId, revision: 1, status: 'aprobada' });
    const second = creditsOf(stage, { text: other.registration.cuil, reference: '880011' });
    expect(await reconcile(stage, second)).toHaveLength(1);

    const [{ credit, match }] = await preview(stage, credits);
    expect(match).toMatchObject({ verdict: 'likely', holder: { id: other.uid } });
    const decision = { credit, memberId: other.uid, useKey: match.use?.key };
    await stage.call('system', 'settleStatementRow', decision);
    expect([await payer.ledger(), await other.ledger()]).toMatchObject([[{}], [{}, {}]]);
  });

  test('giving the row to the payer warns, and so does approving the report afterwards', async () => {
    const { payer, other, transferId, credits } = await paidByAnother('770044', '0770044');
    const [credit] = credits;
    const [{ uses }] = await stage.call('system', 'findStatementPayers', {
      credit,
      search: payer.email,
    });
    expect(uses[0].doubt).toContain('Esa referencia está en una transferencia pendiente');
    const decision = { credit, memberId: payer.uid, useKey: uses[0].key };
    await stage.call('system', 'settleStatementRow', decision);

    const approval = { transferId, revision: 1, status: 'aprobada', checksRepeat: true };
    await expect(stage.call('system', 'reviewTransfer', approval)).rejects.toThrow(
      'La referencia 770044 ya se usó',
    );
    expect(await other.ledger()).toEqual([]);
    await stage.call('system', 'reviewTransfer', { ...approval, confirmsRepeat: true });
    expect(await other.ledger()).toHaveLength(1);
  });

  test('approving a transfer again after an undo does not warn', async () => {
    const transferId = await (await Customer.declared(stage)).pay();
    await review(stage, transferId, 'pendiente');
    const approval = { transferId, revision: 3, status: 'aprobada', checksRepeat: true };
    expect(await stage.call('system', 'reviewTransfer', approval)).toEqual({ holdReason: null });
  });
});

describe('a transfer two days after an equal payment was recorded', () => {
  test.each([
    ['cash', 'an open order', 'approved', 2],
    ['cash', 'a pending report', 'approved', 2],
    ['bank', 'nothing open', 'linked', 1],
    ['bank', 'an open order', undefined, 1],
    [undefined, 'nothing open', undefined, 1],
  ])('by channel %s, with %s: the one click leaves it %s', async (channel, open, outcome, paid) => {
    const customer = await Customer.declared(stage);
    await record(customer, { channel });
    stage.on('2027-02-02');
    const order = open === 'nothing open' ? null : await customer.order();
    if (open === 'a pending report') await customer.report(order);
    const [result] = await reconcile(stage, creditsOf(stage, { text: customer.registration.cuil }));
    expect(result?.value.outcome).toBe(outcome);
    expect(await customer.ledger()).toHaveLength(paid);
  });
});

describe('recording a payment that was already received', () => {
  const WARNING = 'Ya recibimos de este titular un pago de $\u00a049.000 del 31/01/2027';

  test('is refused after the statement credited it, until the admin says that there were two', async () => {
    const customer = await Customer.declared(stage);
    await customer.order();
    await reconcile(stage, creditsOf(stage, { text: customer.registration.cuil }));
    stage.on('2027-02-02');
    const input = { requestId: randomUUID(), channel: 'bank', checksRepeat: true };
    await expect(record(customer, input)).rejects.toThrow(WARNING);
    expect(await customer.ledger()).toHaveLength(1);

    await record(customer, { ...input, confirmsRepeat: true });
    // A retry of the same request is no third payment, and no reason to warn.
    await record(customer, input);
    expect(await customer.ledger()).toHaveLength(2);
  });

  test('counts once when two admins record the same cash at once', async () => {
    const customer = await Customer.declared(stage);
    const input = { channel: 'cash', checksRepeat: true };
    const results = await Promise.allSettled([record(customer, input), record(customer, input)]);
    expect(results.filter(({ status }) => status === 'rejected')).toMatchObject([
      { reason: { message: expect.stringContaining(WARNING) } },
    ]);
    expect(await customer.ledger()).toMatchObject([{ channel: 'cash' }]);

    await record(customer);
    expect(await customer.ledger()).toHaveLength(2);
  });
});

test('verify reports a bank reference that paid twice, and nothing that only looks like it', async () => {
  const books = privateStage();
  books.on('2027-01-31');
  const findings = async () => (await verifyBooks(books.context('system'))).findings;
  async function pay(bankReference: string, details = {}) {
    const customer = await Customer.declared(books);
    const transferId = await customer.report(await customer.order(), { bankReference });
    await review(books, transferId, 'aprobada', details);
    return transferId;
  }

  const rows = [];
  for (const reference of ['', '', '88', '88', '770022']) {
    const customer = await Customer.declared(books);
    await customer.order();
    rows.push({ text: customer.registration.cuil, reference });
  }
  expect(await reconcile(books, creditsOf(books, ...rows))).toHaveLength(5);
  const corrected = await pay('555001');
  await review(books, corrected, 'pendiente');
  await review(books, corrected, 'aprobada');
  await pay('555001', { checksRepeat: true, confirmsRepeat: true });
  expect(await findings()).toEqual([]);

  const second = await pay('000770022');
  expect(await findings()).toEqual([
    {
      path: `transfers/${second}`,
      problem: expect.stringContaining('its bank reference paid twice'),
      remedy: 'needs a person',
    },
  ]);
  await review(books, second, 'rechazada');
  expect(await findings()).toEqual([]);
});
