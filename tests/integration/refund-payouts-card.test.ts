import { Customer } from '@cobijo/dev/stage/customer';
import { fileBatch, giveRefundAccount, undoPayment } from '@cobijo/dev/stage/payouts';
import { pesos } from '@cobijo/domain/shared/money';
import { describe, expect } from 'vitest';
import { drive } from '../support/drive';
import { test } from '../support/payer';
import { balancesIn, findingsIn, markPaid, payoutsOf } from '../support/payouts';
import { refundOf, settleRefund } from '../support/requests';

describe('a card payment', () => {
  const withdrawByLetter = ({ stage, uid }: Customer) =>
    stage.call('system', 'endTerm', {
      memberId: uid,
      reason: 'withdrawal',
      day: stage.today,
      note: 'Por carta',
    });

  const payAnnual = async (ana) =>
    (await drive((await ana.checkout({ billing: 'annual' })).url, { action: 'approve' })).payment
      .id;

  test('has no payout while Mercado Pago can return it, and one once it refuses', async ({
    world,
    ana,
  }) => {
    const { stage } = world;
    await ana.payByCard();
    await withdrawByLetter(ana);
    expect(await payoutsOf(stage, ana)).toEqual([]);

    await settleRefund(stage.on('2037-09-01'), ana, 'card');
    const [payout] = await payoutsOf(stage, ana);
    expect(payout).toMatchObject({ status: 'due', amount: pesos(49_000) });
    await giveRefundAccount(ana, payout!.id);
    await fileBatch(stage, [payout!]);
    await expect(settleRefund(stage, ana, 'card')).rejects.toThrow('ya salió en el lote');
    expect(world.records.refunds).toEqual([]);
  });

  test('is not asked back whole by a withdrawal while part of it is in a file', async ({
    world,
    ana,
  }) => {
    const { stage } = world;
    await payAnnual(ana);
    await ana.call('makeRequest', { kind: 'cancellation' });
    const [first] = await payoutsOf(stage, ana);
    await giveRefundAccount(ana, first!.id);
    await fileBatch(stage, [first!]);
    await ana.call('makeRequest', { kind: 'withdrawal' });
    await world.moveTo();
    expect(world.records.refunds).toEqual([]);
    const parts = await payoutsOf(stage, ana);
    expect(parts.map(({ amount }) => amount)).toEqual([
      first!.amount,
      pesos(529_200) - first!.amount,
    ]);

    for (const { id } of parts) await markPaid(stage, id);
    expect((await refundOf(stage, ana)).status).toBe('done');
    expect((await ana.ledger()).map(({ amount }) => amount / 100)).toEqual([529_200, -529_200]);
    expect((await balancesIn(stage)).bank).toBe(pesos(-529_200));
    expect(await findingsIn(stage)).toEqual([]);
  });

  test('lowers its payout when a part goes back, and cancels it when the rest does', async ({
    world,
    ana,
  }) => {
    const { stage } = world;
    const id = await payAnnual(ana);
    await ana.call('makeRequest', { kind: 'cancellation' });
    const [{ amount } = { amount: 0 }] = await payoutsOf(stage, ana);
    await world.post(`/payments/${id}/refund-part`, { amount: 400_000 });
    expect(await payoutsOf(stage, ana)).toMatchObject([
      { status: 'due', amount: amount - pesos(400_000) },
    ]);
    await world.post(`/payments/${id}/refund`);
    expect(await payoutsOf(stage, ana)).toMatchObject([{ status: 'cancelled' }]);
    expect(await findingsIn(stage)).toEqual([]);
  });

  test('that goes back after its transfer bounced stops that transfer from being sent again', async ({
    world,
    ana,
  }) => {
    const { stage } = world;
    const id = await ana.payByCard();
    await withdrawByLetter(ana);
    await settleRefund(stage, ana, 'paid');
    const [payout] = await payoutsOf(stage, ana);
    await undoPayment(stage, payout!.id, 'returned');
    await giveRefundAccount(ana, payout!.id);
    await world.post(`/payments/${id}/refund`);
    await expect(markPaid(stage, payout!.id)).rejects.toThrow('En revisión');
    await expect(fileBatch(stage, [payout!])).rejects.toThrow('en revisión');
    await settleRefund(stage, ana, 'waive');
    expect(
      Object.keys(await balancesIn(stage)).filter((account) =>
        /bank|bounced|differences/.test(account),
      ),
    ).toEqual([]);
    expect(await payoutsOf(stage, ana)).toMatchObject([{ status: 'cancelled' }]);
    expect(await findingsIn(stage)).toEqual([]);
  });

  test('that is charged back before its refund bounces is owed nothing more', async ({
    world,
    ana,
  }) => {
    const { stage } = world;
    const id = await payAnnual(ana);
    await ana.call('makeRequest', { kind: 'cancellation' });
    await settleRefund(stage, ana, 'paid');
    await world.post(`/payments/${id}/chargeback`);
    await undoPayment(stage, (await payoutsOf(stage, ana))[0]!.id, 'returned');
    expect(await payoutsOf(stage, ana)).toMatchObject([{ status: 'cancelled' }]);
    expect(
      Object.keys(await balancesIn(stage)).filter((account) =>
        /bank|owed|differences/.test(account),
      ),
    ).toEqual([]);
    expect(await findingsIn(stage)).toEqual([]);
  });

  test.for([
    ['open', []],
    ['closed', ['won-after-repayment 49000']],
  ] as const)(
    'that was held, transferred and charged back cannot be credited after a bounce (task %s)',
    async ([task, held], { world, ana }) => {
      const { stage } = world;
      const { url } = await ana.checkout();
      await drive(url, { action: 'approve' });
      const { id } = (await drive(url, { action: 'approve' })).payment;
      const settle = (heldPaymentId: string, action: string) =>
        stage.call('system', 'settleHeldPayment', { heldPaymentId, action, note: 'Visto' });
      stage.on('2037-09-01');
      await expect(settle(`mp-${id}`, 'refund')).rejects.toThrow('no aceptó la devolución');
      const [payout] = await payoutsOf(stage, ana);
      await giveRefundAccount(ana, payout!.id);
      await markPaid(stage, payout!.id);
      await world.post(`/payments/${id}/chargeback`);
      await world.post(`/payments/${id}/lose-chargeback`);
      if (task === 'closed') await settle(`mp-${id}-reversal-price-difference`, 'dismiss');

      await undoPayment(stage, payout!.id, 'returned');

      expect((await ana.books()).held).toEqual(held);
      expect(await payoutsOf(stage, ana)).toMatchObject([{ status: 'cancelled' }]);
      await expect(settle(`mp-${id}`, 'credit')).rejects.toThrow('ya fue resuelto');
      const accounts = Object.keys(await balancesIn(stage));
      expect(accounts.filter((each) => /bank|held|differences/.test(each))).toEqual([]);
      expect(await findingsIn(stage)).toEqual([]);
    },
  );

  test('at a price that was cut leaves a payout for the difference', async ({ world, ana }) => {
    const { stage } = world;
    const { url } = await ana.checkout();
    await stage.call('system', 'setPrices', {
      from: stage.today,
      esencial: '45.000',
      plus: '115.000',
      senior: '195.000',
    });
    const { payment } = await drive(url, { action: 'approve' });
    await world.post(`/payments/${payment.id}/refund-part`, { amount: 1000 });
    const [payout] = await payoutsOf(stage, ana);
    expect(payout).toMatchObject({ refundOf: 'held', amount: pesos(3000) });
    await giveRefundAccount(ana, payout!.id);
    await markPaid(stage, payout!.id);
    expect((await ana.books()).held).not.toContain('overcharged 3000');
    expect((await balancesIn(stage)).bank).toBe(pesos(-3000));
    await undoPayment(stage, payout!.id, 'returned');
    expect((await balancesIn(stage)).bank).toBeUndefined();
    expect((await ana.books()).held).toContain('overcharged 3000');
    expect(await findingsIn(stage)).toEqual([]);
  });
});
