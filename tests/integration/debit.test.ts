import { describe, expect } from 'vitest';
import {
  HELD,
  REFUNDED,
  certificateOf,
  DEBITED,
  inboxWith,
  PAID,
  RECEIPT,
  STOPPED,
  test,
  UNPAID,
} from '../support/payer';
import { drive } from '../support/sandbox';

const FAILED = 'ana: No pudimos debitar su cuota';
const WILL_RETRY = 'ana: Su débito fue rechazado y se volverá a intentar';

const FEBRUARY = certificateOf('febrero');
const MARCH = certificateOf('marzo');

const debits = (...days: string[]) => days.map((day) => `2037-${day} debit 49000`);
const TWO_MONTHS = {
  ...PAID,
  ledger: debits('01-31', '02-28'),
  cover: 'active, due 2037-03-31',
  inbox: inboxWith(RECEIPT, FEBRUARY),
};

describe('starting a debit', () => {
  test('charges at once, and then on each charge date', async ({ world, ana }) => {
    await ana.startDebit();
    expect(await ana.books()).toEqual(UNPAID);
    await ana.subscribe();
    expect(world.records.preapprovals).toHaveLength(1);
    expect(await ana.books()).toEqual(DEBITED);
    await expect(ana.startDebit()).rejects.toThrow('Ya tiene un débito');
    await expect(ana.order()).rejects.toThrow('débito automático');

    await Promise.all([world.moveTo('2037-03-31'), world.moveTo('2037-03-31')]);
    expect(await ana.books()).toEqual({
      ...PAID,
      ledger: debits('01-31', '02-28', '03-31'),
      cover: 'active, due 2037-04-30',
      inbox: inboxWith(RECEIPT, RECEIPT, FEBRUARY, MARCH),
    });
    expect((await ana.member()).debit).toMatchObject({
      status: 'authorized',
      nextDebitOn: '2037-04-30',
    });
  });

  test('gives nothing for the card check or for being authorised', async ({ world, ana }) => {
    const url = await ana.startDebit();
    await world.post(`/subscriptions/${world.records.preapprovals[0]?.id}/decline`);
    await drive(url, { action: 'authorize' });
    await world.moveTo();
    expect(world.records.payments).toMatchObject([
      { operation_type: 'card_validation', status: 'refunded' },
      { operation_type: 'recurring_payment', status: 'rejected' },
    ]);
    expect((await ana.member()).debit?.status).toBe('authorized');
    expect(await ana.books()).toEqual({ ...UNPAID, inbox: [WILL_RETRY] });
  });

  test('can begin again with the e-mail that the provider expects', async ({ world, ana }) => {
    const first = await ana.startDebit();
    const choice = { action: 'authorize', email: 'ana.mp@example.com' };
    await expect(drive(first, choice)).rejects.toThrow('no coincide');
    await drive(await ana.startDebit(choice.email), choice);
    await expect(drive(first, { action: 'authorize' })).rejects.toThrow('cancelada');
    expect(world.records.preapprovals).toMatchObject([
      { status: 'cancelled' },
      { status: 'authorized' },
    ]);
    expect(await ana.books()).toEqual(DEBITED);
  });

  test('while covered waits for the charge date', async ({ world, ana }) => {
    await ana.payByCard();
    await world.moveTo('2037-02-10');
    await ana.subscribe();
    await world.moveTo('2037-02-27');
    expect(await ana.books()).toEqual(PAID);
    await world.moveTo('2037-02-28');
    expect(await ana.books()).toEqual({
      ...TWO_MONTHS,
      ledger: [...PAID.ledger, ...debits('02-28')],
    });
  });

  test('and then paying that month by card leaves no link to charge it again', async ({
    world,
    ana,
  }) => {
    const url = await ana.startDebit();
    await ana.payByCard();
    await world.moveTo();
    await expect(drive(url, { action: 'authorize' })).rejects.toThrow('cancelada');
    expect(await ana.books()).toEqual(PAID);
  });

  test('welcomes a member whose first instalment is heard of months late, before the others', async ({
    world,
    ana,
  }) => {
    world.faults.set({ notifications: 'dropped' });
    await ana.subscribe();
    world.faults.set({ mercadopago: { fault: '503', calls: 999 } });
    await world.moveTo('2037-06-15');
    world.faults.reset();
    const first = world.records.payments.find((each) => each.operation_type !== 'card_validation');
    const id = String(first!.id);
    world.notifier.notify({ type: 'payment', id, action: 'payment.updated', reference: 'late' });
    await world.notifier.settled();
    const welcomes = async () =>
      (await ana.books()).inbox.filter((line) => /^ana: .*bienvenida/.test(line));
    expect((await ana.books()).ledger).toEqual(debits('01-31'));
    expect(await welcomes()).toEqual([]);

    await world.moveTo('2037-06-16');
    expect((await ana.books()).cover).toBe('active, due 2037-06-30');
    expect(await welcomes()).toHaveLength(1);
  });

  test('charges once when the answer was lost and a second one was made', async ({
    world,
    ana,
  }) => {
    world.faults.set({ mercadopago: { fault: 'lost', only: 'POST /preapproval' } });
    await ana.subscribe();
    await world.moveTo();
    expect(world.records.preapprovals).toMatchObject([
      { status: 'pending' },
      { status: 'authorized' },
    ]);
    expect(await ana.books()).toEqual(DEBITED);
  });
});

describe('an instalment', () => {
  test.for([false, true])(
    'that is declined is told once, admits no other payment, and counts on a retry (stays scheduled: %s)',
    async (retriesStayScheduled, { world, ana }) => {
      world.faults.set({ retriesStayScheduled });
      const id = await ana.subscribe();
      await world.post(`/subscriptions/${id}/decline`);
      await world.moveTo('2037-03-02');
      expect((await ana.member()).debit?.isRetrying).toBe(true);
      expect(await ana.books()).toEqual({
        ...DEBITED,
        cover: 'grace, due 2037-02-28',
        inbox: inboxWith(WILL_RETRY),
      });
      const notice = (await world.inbox()).find(({ subject }) => WILL_RETRY.endsWith(subject));
      expect(notice?.text).toMatch(
        /del 28\/02\/2037 fue rechazado[^]*fondos[^]*el cobro el 04\/03\/2037/,
      );
      expect(notice?.text).not.toMatch(/Pagar ahora|transferencia/);
      await expect(ana.order()).rejects.toThrow('volverá a intentar el cobro el 04/03/2037');

      await world.post(`/subscriptions/${id}/accept`);
      await world.moveTo('2037-03-15');
      expect((await ana.member()).debit?.isRetrying).toBe(false);
      expect(await ana.books()).toEqual({
        ...TWO_MONTHS,
        ledger: debits('01-31', '03-04'),
        inbox: inboxWith(WILL_RETRY, RECEIPT, MARCH),
      });
    },
  );

  test('that is finally declined tells the customer how to pay, and the third cancels', async ({
    world,
    ana,
  }) => {
    await world.post(`/subscriptions/${await ana.subscribe()}/decline`);
    await world.moveTo('2037-03-10');
    expect(await ana.books()).toEqual({
      ...DEBITED,
      cover: 'grace, due 2037-02-28',
      inbox: inboxWith(FAILED),
    });
    const failure = (await world.inbox()).find(({ subject }) => FAILED.endsWith(subject));
    expect(failure?.text).toMatch(/fondos[^]*transferencia/);

    await world.moveTo('2037-05-10');
    expect((await ana.member()).debit).toMatchObject({ status: 'cancelled', nextDebitOn: null });
    expect(await ana.books()).toEqual({
      ...DEBITED,
      cover: 'suspended, due 2037-02-28',
      inbox: inboxWith(FAILED, FAILED, FAILED, STOPPED),
    });
  });

  test('that is notified under several topics at once counts once', async ({ world, ana }) => {
    await ana.subscribe();
    world.faults.set({ copies: 2 });
    await world.moveTo('2037-02-28');
    expect(await ana.books()).toEqual(TWO_MONTHS);
  });

  test('of the wrong amount is held', async ({ world, ana }) => {
    world.faults.set({ wrongAmount: true });
    await ana.subscribe();
    expect(await ana.books()).toEqual({ ...UNPAID, held: ['wrong-amount 48999'], inbox: [HELD] });
  });

  test('that nobody notified is found by reconciliation, past the first page', async ({
    world,
    ana,
  }) => {
    world.faults.set({ notifications: 'dropped' });
    await ana.subscribe();
    await world.moveTo('2038-01-31');
    const { ledger, ...rest } = await ana.books();
    expect(ledger).toHaveLength(13);
    expect(ledger.slice(0, 3)).toEqual(debits('01-31', '02-28', '03-31'));
    expect(rest).toEqual({
      cover: 'active, due 2038-02-28',
      held: [],
      inbox: inboxWith(...Array(12).fill(RECEIPT), certificateOf('enero', 2038)),
    });
  });

  test('that is heard of before the first does not displace it', async ({ world, ana }) => {
    world.faults.set({ notifications: 'dropped' });
    await ana.subscribe();
    world.faults.set({ mercadopago: { fault: '401', calls: 99 } });
    await world.moveTo('2037-02-28');
    world.faults.reset();
    world.notifier.notify({
      type: 'payment',
      id: String(world.records.payments.at(-1)?.id),
      action: 'payment.created',
    });
    await world.moveTo();
    expect(await ana.books()).toEqual({ ...TWO_MONTHS, inbox: inboxWith(RECEIPT) });
  });

  test('that is refunded takes its month back', async ({ world, ana }) => {
    await ana.subscribe();
    await world.moveTo('2037-03-02');
    await world.post(`/payments/${world.records.payments.at(-1)?.id}/refund`);
    await world.moveTo();
    expect(await ana.books()).toEqual({
      ...TWO_MONTHS,
      ledger: [...TWO_MONTHS.ledger, '2037-03-02 refund -49000'],
      inbox: inboxWith(REFUNDED, RECEIPT, FEBRUARY, MARCH),
      cover: 'grace, due 2037-02-28',
    });
  });
});
