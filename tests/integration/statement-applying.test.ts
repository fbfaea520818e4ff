import { Customer, review } from '@cobijo/dev/stage/customer';
import { collections } from '@cobijo/domain/registry/collections';
import { pesos } from '@cobijo/domain/shared/money';
import { beforeEach, describe, expect, test } from 'vitest';
import { auditedActions, queuedMail, recordsIn } from '../support/records';
import { privateStage } from '../support/stages';
import { approve, creditsOf, preview, reconcile, verdictsOf } from '../support/statements';

const stage = privateStage();

beforeEach(() => {
  stage.on('2027-01-31');
});

async function withOrder(registration = {}) {
  const customer = await Customer.declared(stage, registration);
  return { customer, order: await customer.order(), text: `TRANSF ${customer.registration.cuil}` };
}

const transfersOf = ({ uid }: Customer) =>
  recordsIn(stage, collections.transfers, { memberId: uid });

describe('the one click', () => {
  test("approves a reported transfer on the bank's day, once however often it is repeated", async () => {
    const { customer, order, text } = await withOrder();
    await customer.report(order);
    stage.on('2027-02-04');
    const entries = await preview(stage, creditsOf(stage, { text, day: '2027-02-01' }));
    const results = await Promise.all([approve(stage, entries), approve(stage, entries)]);
    expect(results.flat()).toMatchObject(
      Array(2).fill({ ok: true, value: { outcome: 'approved' } }),
    );
    expect(await customer.ledger()).toMatchObject([
      { paidOn: '2027-02-01', amount: pesos(49_000) },
    ]);
    expect((await customer.standing()).state).toBe('active');
    expect(await auditedActions(stage, customer.uid)).toContain('statement-row-approved');
    expect(await queuedMail(stage, customer.uid)).toContain(`transfer-approved ${customer.email}`);
  });

  test('pays an unreported order as a transfer whose undoing frees the row', async () => {
    const { customer, text } = await withOrder();
    const credits = creditsOf(stage, { text, reference: '410021' });
    await reconcile(stage, credits);
    const [transfer] = await transfersOf(customer);
    expect(transfer).toMatchObject({ status: 'aprobada', bankReference: '410021' });
    await expect(stage.call('system', 'freeStatementRow', { credit: credits[0] })).rejects.toThrow(
      'deshaga la aprobación',
    );

    await review(stage, transfer!.id, 'pendiente');
    expect(await verdictsOf(stage, credits)).toEqual(['certain']);
    await reconcile(stage, credits);
    expect((await customer.member()).membership).toMatchObject({
      state: 'active',
      term: { monthsPaid: 1 },
    });
  });

  test('renews with no order, judged on the day of the credit', async () => {
    const customer = await Customer.covered(stage);
    stage.on('2027-04-05');
    expect((await customer.standing()).state).toBe('suspended');
    await reconcile(
      stage,
      creditsOf(stage, { text: customer.registration.cuil, day: '2027-03-02' }),
    );
    expect(await customer.standing()).toMatchObject({
      state: 'grace',
      term: { chargeDate: '2027-03-31' },
    });
    expect(await transfersOf(customer)).toHaveLength(2);
  });

  test('refuses a row that is not, or no longer, certain, and goes on with the rest', async () => {
    const [named, overtaken, fine] = [
      await withOrder({ lastName: 'Roldán' }),
      await withOrder(),
      await withOrder(),
    ];
    const entries = await preview(
      stage,
      creditsOf(stage, { payer: 'ANA ROLDAN' }, { text: overtaken.text }, { text: fine.text }),
    );
    await overtaken.customer.pay();
    expect(await approve(stage, entries)).toMatchObject([
      { ok: false, error: expect.stringContaining('Un nombre no alcanza') },
      { ok: false, error: expect.stringContaining('Cambió') },
      { ok: true },
    ]);
    expect(await named.customer.ledger()).toHaveLength(0);
    expect(await overtaken.customer.ledger()).toHaveLength(1);
  });

  test('links one row to a payment approved by hand, and credits nothing', async () => {
    const customer = await Customer.declared(stage);
    const transferId = await customer.pay();
    const files = ['1', '2'].map((reference) =>
      creditsOf(stage, { text: customer.registration.cuil, reference }),
    );
    const previews = await Promise.all(files.map((credits) => preview(stage, credits)));
    const results = (await Promise.all(previews.map((entries) => approve(stage, entries)))).flat();
    expect(results.filter(({ ok }) => ok)).toMatchObject([{ value: { outcome: 'linked' } }]);
    expect(await customer.ledger()).toHaveLength(1);

    await review(stage, transferId, 'pendiente');
    expect(
      await recordsIn(stage, collections.statementRows, { 'holder.id': customer.uid }),
    ).toEqual([]);
  });
});

describe('across files', () => {
  test('a reworded or resaved row is used, and a new one of the same amount is not', async () => {
    const [first, second, third] = [await withOrder(), await withOrder(), await withOrder()];
    await reconcile(
      stage,
      creditsOf(stage, { text: first.text, reference: '0077' }, { text: second.text }),
    );
    const overlapping = creditsOf(
      stage,
      { text: third.text },
      { text: `${second.text.toLowerCase()} ·` },
      { text: 'Transferencia recibida', reference: '77' },
      { text: second.text },
    );
    expect(await verdictsOf(stage, overlapping)).toEqual(['certain', 'used', 'used', 'likely']);
  });

  test('a reference that the bank gives to several payers swallows none of them', async () => {
    const [first, second] = [await withOrder(), await withOrder()];
    const [early, late] = [first, second].map(({ text }) => ({ text, reference: '88' }));
    await reconcile(stage, creditsOf(stage, early!));
    expect(await verdictsOf(stage, creditsOf(stage, late!))).toEqual(['certain']);
    expect(await verdictsOf(stage, creditsOf(stage, late!, early!))).toEqual(['certain', 'used']);
    await reconcile(stage, creditsOf(stage, late!, early!));
    expect(await verdictsOf(stage, creditsOf(stage, late!))).toEqual(['used']);
  });
});

describe('by hand', () => {
  test('finds a member, shows what the money buys and pays it once', async () => {
    const { customer } = await withOrder({ firstName: 'Inés', lastName: 'Yáñez' });
    const other = await withOrder();
    const [credit] = creditsOf(stage, { text: 'DEPOSITO', reference: '501' });
    const [prospect] = await stage.call('system', 'findStatementPayers', {
      credit,
      search: 'yanez ine',
    });
    expect(prospect!.uses).toMatchObject([
      { summary: expect.stringContaining('el alta en Salud Esencial') },
      { kind: 'hold' },
    ]);

    const decision = { credit, memberId: customer.uid, useKey: prospect!.uses[0]!.key };
    await stage.call('system', 'settleStatementRow', decision);
    await stage.call('system', 'settleStatementRow', decision);
    await expect(
      stage.call('system', 'settleStatementRow', {
        credit,
        memberId: other.customer.uid,
        useKey: `order:${other.order.id}`,
      }),
    ).rejects.toThrow('ya está resuelto');
    expect(await customer.ledger()).toHaveLength(1);
  });

  test('holds money that does not fit, which can be taken back until it is credited', async () => {
    const { customer, text } = await withOrder();
    const [credit] = creditsOf(stage, { text, amount: pesos(50_000) });
    const hold = () =>
      stage.call('system', 'settleStatementRow', {
        credit,
        memberId: customer.uid,
        useKey: 'hold',
      });
    const openHolds = () =>
      recordsIn(stage, collections.heldPayments, { memberId: customer.uid, status: 'open' });
    await hold();
    await stage.call('system', 'freeStatementRow', { credit });
    expect(await openHolds()).toEqual([]);

    await hold();
    const [held] = await openHolds();
    expect(held).toMatchObject({ reason: 'wrong-amount', amount: pesos(50_000) });
    expect(await customer.ledger()).toEqual([]);
    expect((await preview(stage, [credit]))[0].match.reason).toContain('No se acreditó');
    await stage.call('system', 'settleHeldPayment', {
      heldPaymentId: held!.id,
      action: 'credit',
      note: 'Redondeó',
    });
    expect((await customer.standing()).state).toBe('active');
    expect((await preview(stage, [credit]))[0].match).toMatchObject({
      isHeld: false,
      canBeFreed: false,
      reason: expect.stringMatching(/\d\. Después se acreditó desde Pagos retenidos\.$/),
    });
    await expect(stage.call('system', 'freeStatementRow', { credit })).rejects.toThrow(
      'ya se acreditó',
    );
  });

  test('sets a row aside, and takes that back', async () => {
    const credits = creditsOf(stage, { text: 'Intereses' });
    await stage.call('system', 'setStatementRowAside', { credit: credits[0] });
    expect(await verdictsOf(stage, credits)).toEqual(['used']);
    await stage.call('system', 'freeStatementRow', { credit: credits[0] });
    expect(await verdictsOf(stage, credits)).toEqual(['unmatched']);
  });
});
