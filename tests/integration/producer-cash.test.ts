import { randomUUID } from 'node:crypto';
import { allowCash, handIn, takeCash } from '@cobijo/dev/stage/producer-pay';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { pesos } from '@cobijo/domain/shared/money';
import { describe, expect, test } from 'vitest';
import { findingsOf, lettersOf, pdfAt, producerWithBooks } from '../support/producer-pay';
import { recordsIn } from '../support/records';
import { privateStage } from '../support/stages';

const note = 'Motivo de ejemplo';

async function open(ceiling = '200.000') {
  const stage = privateStage('2027-01-15');
  const producer = await producerWithBooks(stage);
  await allowCash(stage, producer, ceiling);
  const held = async () => (await producer.balance()).cashHeld / 100;
  const queued = () => recordsIn(stage, collections.work, { kind: 'producerCash' });
  return { stage, producer, held, queued };
}

describe('cash taken by a producer', () => {
  test('covers from that day with one numbered receipt, and is owed until it is handed in', async () => {
    const { stage, producer, held, queued } = await open();
    const client = await producer.buyer();
    const memberId = client.uid;
    const { quoteKey, total } = await stage.call(producer, 'quoteCash', { memberId });
    expect(total).toBe(pesos(49_000));
    const input = { requestId: randomUUID(), memberId, quoteKey };
    const receipt = await stage.call(producer, 'takeCash', input);
    expect(receipt).toMatchObject({ receiptNumber: '0001-00000001', paidOn: '2027-01-15' });
    expect(await stage.call(producer, 'takeCash', input)).toEqual(receipt);
    // Another window, still showing the first premium, must not pay the second.
    await expect(
      stage.call(producer, 'takeCash', { ...input, requestId: randomUUID() }),
    ).rejects.toThrow('cambió mientras lo miraba');
    expect(await stage.call(producer, 'quoteCash', { memberId })).toMatchObject({
      equalPaymentOn: '2027-01-15',
    });

    expect(await client.standing()).toMatchObject({ state: 'active' });
    expect(await lettersOf(stage, client.email, 'payment-receipt')).toEqual([
      expect.stringMatching(/Efectivo, cobrado por Marta Quiroga.*\$ 49\.000.*0001-00000001/),
    ]);
    const [own, copy] = await Promise.all([
      pdfAt(stage, client, fileRoutes.paymentReceipt(receipt.paymentId)),
      pdfAt(stage, producer, fileRoutes.cashReceipt(producer.id, receipt.receiptNumber)),
    ]);
    expect(own).toMatch(/CUIL.*0001-00000001/);
    expect(copy).toContain('0001-00000001');
    expect(copy).not.toContain('CUIL');
    expect(await queued()).toMatchObject([{ subject: 'Marta Quiroga', audience: 'money.manage' }]);

    await expect(handIn(stage, producer, '49.000,01')).rejects.toMatchObject({
      fields: { amount: expect.stringContaining('Solo tiene') },
    });
    const requestId = randomUUID();
    await handIn(stage, producer, '9.000', { requestId });
    await handIn(stage, producer, '9.000', { requestId });
    expect(await held()).toBe(40_000);
    const movementId = await handIn(stage, producer, '40.000', { channel: 'bank' });
    expect(await queued()).toEqual([]);
    const undoing = { producerId: producer.id, movementId, note };
    await stage.call('system', 'undoCashHandIn', undoing);
    await stage.call('system', 'undoCashHandIn', undoing);
    expect(await held()).toBe(40_000);
    expect(await queued()).toHaveLength(1);
    expect(await lettersOf(stage, producer.email, 'producer-cash-moved')).toHaveLength(3);
    expect(await findingsOf(stage)).toEqual([]);
  });

  test('stays under the ceiling when two are entered at once', async () => {
    const { stage, producer, held } = await open('60.000');
    const clients = await Promise.all([producer.buyer(), producer.buyer()]);
    const inputs = [];
    for (const { uid: memberId } of clients) {
      const { quoteKey } = await stage.call(producer, 'quoteCash', { memberId });
      inputs.push({ requestId: randomUUID(), memberId, quoteKey });
    }
    const results = await Promise.allSettled(
      inputs.map((input) => stage.call(producer, 'takeCash', input)),
    );
    expect(results.filter(({ status }) => status === 'rejected')).toMatchObject([
      { reason: { message: expect.stringContaining('supera su tope') } },
    ]);
    expect(await held()).toBe(49_000);
  });

  test('is only for an allowed producer, and their own client who has nothing in review', async () => {
    const { stage, producer } = await open();
    const [other, client] = await Promise.all([producerWithBooks(stage), producer.client()]);
    await expect(takeCash(stage, other, client.uid)).rejects.toMatchObject({ code: 'not-found' });
    const move = { memberId: client.uid, producerDni: other.dni, note };
    await stage.call('system', 'changeProducer', move);
    await expect(takeCash(stage, producer, client.uid)).rejects.toMatchObject({
      code: 'not-found',
    });
    await expect(takeCash(stage, other, client.uid)).rejects.toThrow('no está habilitada');

    await allowCash(stage, other, '200.000');
    // Suspended by now, and owing two premiums.
    stage.on('2027-03-25');
    expect(await takeCash(stage, other, client.uid)).toMatchObject({
      receiptNumber: '0002-00000001',
      amount: pesos(98_000),
    });
    expect(await client.standing('2027-03-26')).toMatchObject({ state: 'active' });
    await client.report(await client.order());
    await expect(takeCash(stage, other, client.uid)).rejects.toThrow('en revisión');
    await other.suspend();
    await expect(takeCash(stage, other, client.uid)).rejects.toMatchObject({ code: 'forbidden' });
  });

  test('is still owed after a refund or a corrected day, and not after an annulment', async () => {
    const { stage, producer, held } = await open();
    const [refunded, mistaken] = await Promise.all([producer.buyer(), producer.buyer()]);
    stage.on('2027-01-20');
    const first = await takeCash(stage, producer, refunded.uid);
    await stage.call('system', 'annulPayment', { ...first, reason: 'refund', note });
    const second = await takeCash(stage, producer, mistaken.uid);
    const { paymentId } = await stage.call('system', 'correctPaymentDay', {
      paymentId: second.paymentId,
      paidOn: '2027-01-19',
      note,
    });
    expect(await held()).toBe(98_000);
    const route = fileRoutes.cashReceipt(producer.id, second.receiptNumber);
    expect(await pdfAt(stage, producer, route)).toMatch(/recibió el pago.*19\/01\/2027/);

    await handIn(stage, producer, '98.000');
    await stage.call('system', 'annulPayment', { paymentId, reason: 'undone', note });
    expect(await held()).toBe(-49_000);
    expect(await pdfAt(stage, producer, route)).toContain('PAGO ANULADO');
    expect((await lettersOf(stage, producer.email, 'producer-cash-moved')).join()).toContain(
      '["Quedó a su favor","$ 49.000"]',
    );

    await stage.on('2027-02-01').call('system', 'closeMonth', { month: '2027-01' });
    expect(await producer.payout('2027-01')).toMatchObject({ amount: pesos(49_000) });
    expect(await held()).toBe(0);
    expect(await findingsOf(stage)).toEqual([]);
  });

  test('that was transferred just as a closing set it off is recorded whole, and the excess paid back', async () => {
    const { stage, producer, held } = await open();
    await takeCash(stage, producer, (await producer.buyer()).uid);
    await stage.on('2027-02-01').call('system', 'closeMonth', { month: '2027-01' });
    const transfer = { channel: 'bank', receivedOn: '2027-01-31' };
    await handIn(stage, producer, '49.000', transfer);
    expect(await held()).toBe(-4900);
    await expect(handIn(stage, producer, '1', transfer)).rejects.toMatchObject({
      fields: { amount: 'No tiene nada por rendir' },
    });
    await stage.on('2027-03-01').call('system', 'closeMonth', { month: '2027-02' });
    expect(await producer.payout('2027-02')).toMatchObject({ amount: pesos(4900) });
    expect(await findingsOf(stage)).toEqual([]);
  });

  test('that was set off and then annulled goes back to the producer, less its commission', async () => {
    const { stage, producer, held } = await open();
    const { paymentId } = await takeCash(stage, producer, (await producer.buyer()).uid);
    await stage.on('2027-02-01').call('system', 'closeMonth', { month: '2027-01' });
    const january = await producer.statement('2027-01');
    expect(january).toMatchObject({ commission: pesos(4900), setOff: pesos(4900), toPay: 0 });
    expect(await held()).toBe(44_100);
    expect(await lettersOf(stage, producer.email, 'statement-issued')).toEqual([
      expect.stringContaining('le quedaban $ 44.100 en efectivo por rendir'),
    ]);

    await stage.call('system', 'annulPayment', { paymentId, reason: 'undone', note });
    await stage.on('2027-03-01').call('system', 'closeMonth', { month: '2027-02' });
    expect(await producer.statement('2027-01')).toEqual(january);
    expect(await producer.statement('2027-02')).toMatchObject({
      commission: pesos(-4900),
      setOff: pesos(-4900),
      toPay: 0,
      carried: 0,
    });
    expect(await findingsOf(stage)).toEqual([]);

    await stage.services.db
      .doc(collections.producerBalances.doc(producer.id))
      .update({ cashHeld: -1, carried: -1 });
    expect((await findingsOf(stage)).map(({ problem }) => problem)).toEqual([
      'holds other cash than its movements add up to',
      'holds other cash than the journal says',
      'is owed other commissions than the journal says',
    ]);
  });
});
