import { randomUUID } from 'node:crypto';
import { Customer, review } from '@cobijo/dev/stage/customer';
import { pesos } from '@cobijo/domain/shared/money';
import { collections } from '@cobijo/domain/registry/collections';
import { writeLetter } from '@cobijo/functions/entry/mail/write-letter';
import { beforeEach, describe, expect, test } from 'vitest';
import { queuedMail, recordsIn } from '../support/records';
import { privateStage } from '../support/stages';

const stage = privateStage();
const note = 'Pagó en la oficina';

const record = ({ uid }, input = {}) =>
  stage.call('system', 'recordPayment', {
    memberId: uid,
    requestId: randomUUID(),
    planId: 'esencial',
    billing: 'monthly',
    amount: '49.000',
    paidOn: stage.today,
    note,
    ...input,
  });
const annul = (paymentId, reason = 'undone') =>
  stage.call('system', 'annulPayment', { paymentId, reason, note });
const audited = ({ uid }, action) => recordsIn(stage, collections.audit, { memberId: uid, action });
const amountsOf = async (customer) => (await customer.ledger()).map(({ amount }) => amount / 100);

beforeEach(() => {
  stage.on('2027-01-31');
});

describe('recording a payment', () => {
  test.each([
    ['monthly', '49.000', '2027-02-28'],
    ['semiannual', '294.000', '2027-07-31'],
    ['annual', '$ 529.200,00', '2028-01-31'],
  ])('%s counts once, however often it is sent', async (billing, amount, chargeDate) => {
    const customer = await Customer.declared(stage);
    const input = { requestId: randomUUID(), billing, amount };
    await Promise.all([record(customer, input), record(customer, input)]);
    expect(await customer.standing()).toMatchObject({ state: 'active', term: { chargeDate } });
    expect(await customer.ledger()).toMatchObject([{ method: 'manual', periods: [{ billing }] }]);
    expect(await audited(customer, 'payment-recorded')).toMatchObject([{ details: { note } }]);
    expect(await queuedMail(stage, customer.uid)).toContain(`payment-receipt ${customer.email}`);
    await expect(record(customer, { ...input, amount: '600.000' })).rejects.toThrow(
      'ya quedó registrado',
    );
  });

  test('refuses what cannot be right, and names the cause', async () => {
    const customer = await Customer.register(stage);
    await expect(record(customer)).rejects.toThrow('declaración jurada');
    await customer.declare();
    for (const [input, message] of [
      [{ billing: 'test' }, 'Duración del plan no válida'],
      [{ amount: '-49.000', acceptsShortfall: true }, 'mayor que cero'],
      [{ amount: '49' }, 'Faltan $\u00a048.951'],
      [{ paidOn: '2027-02-01' }, 'no puede ser futura'],
      [{ planId: 'senior', amount: '195.000' }, 'admite titulares de 65'],
    ] as const)
      await expect(record(customer, input)).rejects.toThrow(message);
    await customer.report(await customer.order());
    await expect(record(customer)).rejects.toThrow('pago en revisión');
    expect(await customer.ledger()).toEqual([]);
  });

  test('clears arrears as of its day, and lets a shortfall pass when told to', async () => {
    const customer = await Customer.covered(stage);
    stage.on('2027-04-12');
    await record(customer, { amount: '98.000', paidOn: '2027-04-10' });
    expect(await customer.standing()).toMatchObject({ state: 'active', since: '2027-04-11' });
    await record(customer, { amount: '48.000', acceptsShortfall: true });
    expect(await customer.standing()).toMatchObject({ term: { chargeDate: '2027-05-31' } });
    expect(
      (await audited(customer, 'payment-recorded')).map(({ details }) => details.difference),
    ).toContain(pesos(-1000));
  });
});

describe('annulling a payment', () => {
  test('takes its months off once, and tells the member', async () => {
    const customer = await Customer.covered(stage);
    const { paymentId } = await record(customer);
    await Promise.all([annul(paymentId, 'refund'), annul(paymentId, 'refund')]);
    expect(await amountsOf(customer)).toEqual([49_000, 49_000, -49_000]);
    expect(await customer.standing()).toMatchObject({
      state: 'active',
      term: { chargeDate: '2027-02-28' },
    });
    expect(await audited(customer, 'payment-annulled')).toMatchObject([{ details: { note } }]);
    const [mail] = await recordsIn(stage, collections.mail, {
      to: customer.email,
      'content.template': 'payment-annulled',
    });
    expect((await writeLetter(stage.context('system'), mail!))?.paragraphs.join()).toContain(
      '49.000',
    );
    await expect(annul(`${paymentId}-reversal`)).rejects.toMatchObject({ code: 'conflict' });
    await expect(annul('unknown')).rejects.toMatchObject({ code: 'not-found' });
  });

  test("undoes a transfer's approval, and a late repeat spares the next approval", async () => {
    const customer = await Customer.declared(stage);
    const transferId = await customer.pay();
    const [payment] = await customer.ledger();
    await annul(payment!.id);
    expect(await stage.get(collections.transfers.doc(transferId))).toMatchObject({
      status: 'rechazada',
      rejectionReason: 'Administración anuló este pago.',
    });
    expect((await customer.standing()).state).toBe('ended');

    await review(stage, transferId, 'aprobada');
    await annul(payment!.id);
    expect((await customer.standing()).state).toBe('active');
    expect(await amountsOf(customer)).toEqual([49_000, -49_000, 49_000]);
  });
});
