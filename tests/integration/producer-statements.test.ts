import { giveAccount, SAMPLE_PRODUCER_CBUS } from '@cobijo/dev/stage/producer-pay';
import { addStaff } from '@cobijo/dev/stage/staff';
import { fullName } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { cuilsOfDni } from '@cobijo/domain/shared/identifiers/cuil';
import { pesos } from '@cobijo/domain/shared/money';
import { producerStatementsStep } from '@cobijo/functions/features/producers/pay/closing-step';
import { describe, expect, test } from 'vitest';
import { findingsOf, lettersOf, pdfAt, producerWithBooks } from '../support/producer-pay';
import { recordsIn } from '../support/records';
import { privateStage } from '../support/stages';

const note = 'Motivo de ejemplo';
const [CBU, OTHER_CBU] = SAMPLE_PRODUCER_CBUS;

describe("a producer's own details", () => {
  test('reach their clients, and an account needs their password and their own CUIT', async () => {
    const stage = privateStage('2027-01-15');
    const producer = await producerWithBooks(stage);
    const client = await producer.buyer();
    const edit = { ...producer, phone: '11 15 5555-0199', broker: 'Otro', editedFields: ['phone'] };
    await stage.call(producer, 'saveProducerDetails', edit);
    expect(await stage.get(collections.producers.doc(producer.id))).toMatchObject({
      phone: '+5491155550199',
      broker: producer.broker,
    });
    expect((await client.member()).producer).toMatchObject({ phone: '+5491155550199' });

    const account = { holderName: 'Marta Quiroga', taxId: cuilsOfDni(producer.dni)[0], cbu: CBU };
    const set = (changes: object, signedInAt = Date.now() / 1000) =>
      stage.call({ uid: producer.id, signedInAt }, 'setProducerAccount', {
        ...account,
        ...changes,
      });
    await expect(set({}, 0)).rejects.toThrow('contraseña');
    await expect(set({ taxId: client.registration.cuil })).rejects.toMatchObject({
      fields: { taxId: expect.stringContaining('otra persona') },
    });
    await set({});
    await set({});
    expect(await lettersOf(stage, producer.email, 'producer-account-changed')).toEqual([
      expect.stringContaining('CBU terminado en 0017'),
    ]);
    const audit = await recordsIn(stage, collections.audit, { action: 'producer-account-set' });
    expect(audit).toHaveLength(1);
    expect(JSON.stringify(audit)).not.toContain(CBU);
  });
});

describe('statements', () => {
  test('are paid once to a suspended producer, who gives and corrects their account', async () => {
    const stage = privateStage('2027-01-15');
    const producer = await producerWithBooks(stage);
    const name = fullName((await producer.client()).registration);
    const route = fileRoutes.producerStatement(producer.id, '2027-01');
    const told = (template: string) => lettersOf(stage, producer.email, template);
    await stage.on('2027-02-01').call('system', 'closeMonth', { month: '2027-01' });
    expect(await told('statement-issued')).toEqual([
      expect.stringContaining('Tiene $ 4.900 por cobrar. Para pagarle necesitamos su CUIT'),
    ]);
    expect(await pdfAt(stage, producer, route)).toContain(`${name} Cobro $ 49.000 10 % $ 4.900`);

    await producer.suspend();
    const payoutId = producer.payoutId('2027-01');
    const pay = (rest = {}) =>
      stage.call('system', 'markPayoutPaid', {
        payoutId,
        paidOn: stage.today,
        reference: 'T-1',
        ...rest,
      });
    await expect(pay()).rejects.toThrow('cuenta');
    await giveAccount(stage, producer);
    await pay();
    expect(await told('statement-paid')).toEqual([expect.stringContaining('$ 4.900')]);
    const copy = await pdfAt(stage, producer, route);
    expect(copy).toContain('Pagada el 01/02/2027');
    expect(copy).not.toContain(name);

    // The bank has not yet sent it back when they notice the mistake.
    await giveAccount(stage.on('2027-02-02'), producer, OTHER_CBU);
    const { revision, account } = await producer.payout('2027-01');
    expect(account?.cbu).toBe(CBU);
    await stage.call('system', 'undoPayoutPayment', {
      payoutId,
      revision,
      cause: 'returned',
      note,
    });
    expect(await producer.statement('2027-01')).toMatchObject({
      paidOn: null,
      bouncedOn: '2027-02-02',
    });
    expect(await told('statement-unpaid')).toEqual([expect.stringContaining('El banco rechazó')]);
    expect((await producer.payout('2027-01')).account?.cbu).toBe(OTHER_CBU);
    expect(await findingsOf(stage)).toEqual([]);
    await expect(pay({ revision, reference: 'T-2' })).rejects.toMatchObject({ code: 'conflict' });
    await pay({ reference: 'T-2' });
    expect(await producer.statement('2027-01')).toMatchObject({ paidOn: '2027-02-02' });
    expect((await producer.balance()).due).toEqual({});
    expect(await findingsOf(stage)).toEqual([]);
  });

  test('carry a negative balance through a month with no sales', async () => {
    const stage = privateStage('2027-01-15');
    const producer = await producerWithBooks(stage);
    const [paymentId] = (await (await producer.client()).member()).ledgerIds;
    await stage
      .on('2027-02-10')
      .call('system', 'annulPayment', { paymentId, reason: 'refund', note });
    stage.on('2027-04-10');
    await Promise.all([producer.client(), producer.client()]);
    await stage.on('2027-05-01').call('system', 'closeMonth', { month: '2027-04' });
    const closed = await stage.get(collections.closedMonths.doc('2027-03'));
    await producerStatementsStep.run(stage.context('system'), closed, () => true);

    const statements = await recordsIn(stage, collections.producerStatements(producer.id));
    expect(statements.map((each) => [each.id, each.opening, each.commission, each.toPay])).toEqual([
      ['2027-01', 0, pesos(4900), pesos(4900)],
      ['2027-02', 0, pesos(-4900), 0],
      ['2027-03', pesos(-4900), 0, 0],
      ['2027-04', pesos(-4900), pesos(9800), pesos(4900)],
    ]);
    expect(await lettersOf(stage, producer.email, 'statement-issued')).toHaveLength(3);
    expect(
      await pdfAt(stage, producer, fileRoutes.producerStatement(producer.id, '2027-03')),
    ).toMatch(/Saldo anterior -\$ 4\.900.*No hubo cobros/);
    expect(await findingsOf(stage)).toEqual([]);

    const [clerk] = await Promise.all([
      addStaff(stage, ['treasury']),
      addStaff(stage, ['treasury']),
    ]);
    const account = { holderName: 'Ejemplo SA', taxId: '30-71234567-1', cbu: CBU };
    await stage.call({ uid: clerk.uid, signedInAt: Date.now() / 1000 }, 'recordProducerAccount', {
      ...account,
      producerId: producer.id,
      note,
    });
    for (const month of ['2027-01', '2027-04'])
      expect(await producer.payout(month)).toMatchObject({
        account: { cbu: CBU },
        accountEnteredBy: clerk.uid,
      });
  });
});
