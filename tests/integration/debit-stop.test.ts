import { describe, expect } from 'vitest';
import {
  CHARGED_BACK,
  certificateOf,
  DEBITED,
  inboxWith,
  PAID,
  STOPPED,
  test,
} from '../support/payer';
import { lettersTo, tokenMailedTo } from '../support/requests';
import { drive } from '../support/sandbox';

describe('a debit stops', () => {
  const AFTER_STOPPING = {
    ...DEBITED,
    cover: 'grace, due 2037-02-28',
    inbox: inboxWith(STOPPED),
  };

  test('when the customer asks, even if the answer is lost, and keeps the paid month', async ({
    world,
    ana,
  }) => {
    await ana.subscribe();
    world.faults.set({ mercadopago: { fault: 'lost', only: 'PUT' }, notifications: 'dropped' });
    expect(await ana.call('stopDebit')).toEqual({ isConfirmed: true });
    expect(await ana.call('stopDebit')).toEqual({ isConfirmed: true });
    expect((await ana.books()).cover).toBe(DEBITED.cover);
    await world.moveTo('2037-03-05');
    expect(await ana.books()).toEqual(AFTER_STOPPING);
  });

  test('at the next reconciliation, if the provider was down when asked', async ({
    world,
    ana,
  }) => {
    await ana.subscribe();
    world.faults.set({ mercadopago: { fault: '503', calls: 99 } });
    expect(await ana.call('stopDebit')).toEqual({ isConfirmed: false });
    expect((await ana.member()).debit).toMatchObject({ status: 'authorized', isStopping: true });
    await expect(ana.order()).rejects.toThrow('está pendiente');
    world.faults.reset();
    await world.moveTo();
    await world.moveTo('2037-03-05');
    expect(await ana.books()).toEqual(AFTER_STOPPING);
  });

  test('when the payer cancels it at the provider and no notification comes', async ({
    world,
    ana,
  }) => {
    const id = await ana.subscribe();
    world.faults.set({ notifications: 'dropped' });
    await world.post(`/subscriptions/${id}/cancel`);
    await world.moveTo('2037-03-05');
    expect(await ana.books()).toEqual(AFTER_STOPPING);
  });

  test('after a cancellation, which says that it is pending until the provider confirms', async ({
    world,
    ana,
  }) => {
    await ana.subscribe();
    world.faults.set({ mercadopago: { fault: '503', calls: 99 } });
    await ana.call('makeRequest', { kind: 'cancellation', detail: '' });
    expect((await ana.member()).debit?.isStopping).toBe(true);
    const proof = (await world.inbox()).find(({ subject }) => subject.startsWith('Constancia'));
    expect(proof?.text).toContain('La baja de su débito automático está pendiente');
    expect(proof?.text).not.toContain('No hay más débitos');

    world.faults.reset();
    await world.moveTo();
    expect((await ana.member()).debit).not.toHaveProperty('isStopping');
    expect((await ana.books()).inbox).toContain('ana: Mercado Pago confirmó la baja de su débito');
  });

  test('after a withdrawal by mailed link, whose page says that it is pending', async ({
    world,
    ana,
  }) => {
    await ana.subscribe();
    await world.stage.call('visitor', 'requestEnding', { kind: 'withdrawal', email: ana.email });
    const token = await tokenMailedTo(world.stage, ana.email);
    world.faults.set({ mercadopago: { fault: '401', calls: 99 } });
    const pending = { status: 'done', isDebitStopping: true };
    expect(
      await world.stage.call('visitor', 'answerRequestLink', { token, answer: 'confirm' }),
    ).toMatchObject(pending);
    expect(await world.stage.call('visitor', 'readRequestLink', { token })).toMatchObject(pending);
  });

  test("after an admin's ending, whose e-mail says that it is pending", async ({ world, ana }) => {
    await ana.subscribe();
    world.faults.set({ mercadopago: { fault: '401', calls: 99 } });
    const ending = {
      memberId: ana.uid,
      reason: 'cancellation',
      day: '2037-01-31',
      note: 'Llamó para pedirla.',
    };
    await world.stage.call('system', 'endTerm', ending);
    const [letter] = await lettersTo(world.stage, ana.email, /term-ended/);
    expect(letter?.paragraphs.join(' ')).toContain('La baja está pendiente');
  });

  test('during its retries, when the member asks, who can then pay', async ({ world, ana }) => {
    await world.post(`/subscriptions/${await ana.subscribe()}/decline`);
    await world.moveTo('2037-03-01');
    await ana.call('stopDebit');
    await ana.payByCard();
    expect((await ana.books()).cover).toBe('active, due 2037-03-31');
  });

  test('when a checkout opened earlier pays the premium that it is retrying', async ({
    world,
    ana,
  }) => {
    const checkout = await ana.checkout();
    const url = await ana.startDebit();
    const subscription = `/subscriptions/${world.records.preapprovals[0]?.id}`;
    await world.post(`${subscription}/decline`);
    await drive(url, { action: 'authorize' });
    await expect(ana.call('startCheckout', { orderId: checkout.order.id })).rejects.toThrow(
      'no paga dos veces',
    );
    await drive(checkout.url, { action: 'approve' });
    await world.post(`${subscription}/accept`);
    await world.moveTo('2037-02-15');
    expect((await ana.books()).ledger).toEqual(PAID.ledger);
    const stopped = (await world.inbox()).find(({ subject }) => STOPPED.endsWith(subject));
    expect(stopped?.text).toContain('pagó de otra forma');
  });

  test('when the term is ended', async ({ world, ana }) => {
    await ana.subscribe();
    await world.moveTo('2037-02-10');
    const ending = {
      memberId: ana.uid,
      reason: 'cancellation',
      day: '2037-02-10',
      note: 'Pidió la baja.',
    };
    await world.stage.call('system', 'endTerm', ending);
    await world.moveTo('2037-04-05');
    expect(world.records.instalments).toHaveLength(1);
    expect(await ana.books()).toEqual({
      ...DEBITED,
      cover: 'ended',
      inbox: inboxWith(certificateOf('febrero'), 'ana: Su póliza finalizó'),
    });
  });

  test("when a buyer's first instalment is finally declined, so that they can pay by hand", async ({
    world,
    ana,
  }) => {
    const url = await ana.startDebit();
    await world.post(`/subscriptions/${world.records.preapprovals[0]?.id}/decline`);
    await drive(url, { action: 'authorize' });
    await world.moveTo('2037-02-12');
    expect(world.records.preapprovals).toMatchObject([{ status: 'cancelled' }]);
    await ana.payByCard();
    expect((await ana.books()).cover).toBe('active, due 2037-03-12');
  });

  test('when a term that was opened by hand during its retries is over', async ({ world, ana }) => {
    const checkout = await ana.checkout();
    const url = await ana.startDebit();
    await world.post(`/subscriptions/${world.records.preapprovals[0]?.id}/decline`);
    await drive(url, { action: 'authorize' });
    const { payment } = await drive(checkout.url, { action: 'approve' });
    await world.post(`/payments/${payment.id}/refund`);
    await world.moveTo();
    expect(world.records.preapprovals).toMatchObject([{ status: 'cancelled' }]);
  });

  test('after an instalment that leaves a suspended member in arrears', async ({ world, ana }) => {
    const id = await ana.subscribe();
    await world.post(`/subscriptions/${id}/decline`);
    await world.moveTo('2037-03-15');
    await world.post(`/subscriptions/${id}/accept`);
    await world.moveTo('2037-05-05');
    const { ledger, cover, inbox } = await ana.books();
    expect(ledger).toEqual([...DEBITED.ledger, '2037-03-31 debit 49000']);
    expect(cover).toBe('suspended, due 2037-03-31');
    expect(inbox).toContain(STOPPED);
  });

  test('when a chargeback leaves the term with no payment', async ({ world, ana }) => {
    await ana.subscribe();
    await world.moveTo('2037-02-10');
    await world.post(`/payments/${world.records.payments.at(-1)?.id}/chargeback`);
    await world.moveTo('2037-03-05');
    expect(world.records.instalments).toHaveLength(1);
    expect(await ana.books()).toEqual({
      ...PAID,
      ledger: [...DEBITED.ledger, '2037-02-10 chargeback -49000'],
      cover: 'ended',
      held: ['chargeback 49000'],
      inbox: inboxWith(CHARGED_BACK),
    });
  });
});
