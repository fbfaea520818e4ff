import { Customer, review } from '@cobijo/dev/stage/customer';
import { sampleCuil } from '@cobijo/dev/stage/sample-people';
import { addAdmin, addProducer } from '@cobijo/dev/stage/staff';
import { pesos } from '@cobijo/domain/shared/money';
import { collections } from '@cobijo/domain/registry/collections';
import { beforeEach, describe, expect, test } from 'vitest';
import { PNG } from '../support/files';
import { auditedActions, queuedMail, recordsIn } from '../support/records';
import { privateStage } from '../support/stages';

const stage = privateStage();

beforeEach(() => {
  stage.on('2027-01-31');
});

async function reported(registration = {}) {
  const customer = await Customer.declared(stage, registration);
  const order = await customer.order();
  return { customer, order, transferId: await customer.report(order) };
}

describe('reporting', () => {
  test('gives no cover, and tells the customer and the admin', async () => {
    const { customer } = await reported();
    expect((await customer.member()).membership).toMatchObject({ state: 'pending', covered: [] });
    expect(await queuedMail(stage, customer.uid)).toEqual(
      expect.arrayContaining([
        `transfer-reported ${customer.email}`,
        'transfer-reported administracion@example.com',
      ]),
    );
  });

  test.each([
    [{ amount: '48.000' }, 'amount', 'El monto no coincide con el plan adquirido'],
    [
      { amount: '49,000' },
      'amount',
      'Use punto para los miles y coma para los centavos, como 49.000,00',
    ],
    [{ bankReference: '  ' }, 'bankReference', 'Este campo es obligatorio'],
    [{ paidOn: '2027-02-30' }, 'paidOn', 'Formato de fecha incorrecto'],
    [{ paidOn: '2027-02-01' }, 'paidOn', 'La fecha no puede ser futura'],
    [{ paidOn: '2026-12-31' }, 'paidOn', 'La fecha no puede ser anterior al 01/01/2027'],
  ])('refuses %o beside its field', async (overrides, field, message) => {
    const customer = await Customer.declared(stage);
    await expect(customer.report(await customer.order(), overrides)).rejects.toMatchObject({
      fields: { [field]: message },
    });
    expect((await customer.standing()).state).toBe('none');
  });

  test('twice at once, or again after the answer was lost, makes one transfer', async () => {
    const customer = await Customer.declared(stage);
    const order = await customer.order();
    const report = {
      bankReference: '410021',
      amount: '$49.000.-',
      receiptUploadId: await customer.upload(PNG),
    };
    const [transferId, copy] = await Promise.all([
      customer.report(order, report),
      customer.report(order, report),
    ]);
    await review(stage, transferId, 'aprobada');

    expect([copy, await customer.report(order, report)]).toEqual([transferId, transferId]);
    expect(await recordsIn(stage, collections.transfers, { memberId: customer.uid })).toMatchObject(
      [{ amount: pesos(49_000), receipt: { contentType: 'image/png' } }],
    );
  });

  test("refuses a second transfer while one waits, and another customer's order", async () => {
    const { customer, order } = await reported();
    await expect(customer.report(order, { bankReference: 'otra' })).rejects.toThrow(
      'Ya informó una transferencia',
    );
    await expect((await Customer.declared(stage)).report(order)).rejects.toMatchObject({
      code: 'not-found',
    });
  });
});

test('a transfer that has been approved cannot be reported again for the next period', async () => {
  const customer = await Customer.declared(stage);
  const report = { bankReference: '410021' };
  await review(stage, await customer.report(await customer.order(), report), 'aprobada');
  await expect(customer.report(await customer.order(), report)).rejects.toThrow(
    'Ya aprobamos una transferencia',
  );
});

test('a report that looks like a payment already counted is flagged for the admin', async () => {
  const customer = await Customer.covered(stage);
  const twinOf = async (paidOn) => {
    const id = await customer.report(await customer.order(), { paidOn });
    await review(stage, id, 'rechazada');
    return (await stage.get(collections.transfers.doc(id))).twinPaidOn;
  };
  stage.on('2027-02-10');
  expect([await twinOf('2027-02-05'), await twinOf('2027-02-06')]).toEqual(['2027-01-31', null]);
});

describe('approving', () => {
  test('covers from the day that the admin confirms, however late', async () => {
    const producer = await addProducer(stage, { commissionRate: 1250 });
    const { customer, transferId } = await reported({ producerDni: producer.dni });
    await review(stage.on('2027-02-20'), transferId, 'aprobada', { paidOn: '2027-02-01' });

    expect((await customer.member()).membership).toMatchObject({
      state: 'active',
      covered: [{ from: '2027-02-01' }],
      term: { anchor: '2027-02-01', chargeDate: '2027-03-01' },
    });
    expect(await customer.ledger()).toMatchObject([
      {
        id: `transfer-${transferId}-1`,
        amount: pesos(49_000),
        producerId: producer.uid,
        commissionRate: 1250,
      },
    ]);
    expect(
      (await queuedMail(stage, customer.uid)).filter((line) => line.startsWith('welcome')),
    ).toEqual(
      ['administracion@example.com', customer.email, producer.email]
        .map((to) => `welcome ${to}`)
        .sort(),
    );
  });

  test('never covers from before the declaration, nor from a future day', async () => {
    const { customer, transferId } = await reported();
    await expect(review(stage, transferId, 'aprobada', { paidOn: '2027-02-01' })).rejects.toThrow(
      'no puede ser futura',
    );
    await review(stage, transferId, 'aprobada', { paidOn: '2027-01-20' });
    expect((await customer.member()).terms).toMatchObject([{ anchor: '2027-01-31' }]);
  });

  test('by two admins at once counts once', async () => {
    const { customer, transferId } = await reported();
    const admins = [await addAdmin(stage), await addAdmin(stage)];
    await Promise.all(
      admins.map((admin) =>
        stage.call(admin, 'reviewTransfer', { transferId, revision: 1, status: 'aprobada' }),
      ),
    );

    expect(await customer.ledger()).toHaveLength(1);
    expect(
      (await auditedActions(stage, customer.uid)).filter(
        (action) => action === 'transfer-reviewed',
      ),
    ).toHaveLength(1);
  });

  test("does not let a stale row overturn another admin's verdict", async () => {
    const { customer, transferId } = await reported();
    await review(stage, transferId, 'aprobada');
    const stale = { transferId, revision: 1, status: 'rechazada', reason: 'No llegó' };
    await expect(stage.call('system', 'reviewTransfer', stale)).rejects.toThrow(
      'ahora está aprobada',
    );
    expect((await customer.standing()).state).toBe('active');
  });

  test('is only for someone who is an admin at that moment', async () => {
    const { customer, transferId } = await reported();
    const former = await addAdmin(stage);
    await stage.services.db.doc(collections.roles.doc(former.uid)).delete();

    for (const caller of [customer, former, await addProducer(stage)]) {
      await expect(review(stage, transferId, 'aprobada', {}, caller)).rejects.toMatchObject({
        code: 'forbidden',
      });
    }
    await expect(review(stage, transferId, 'aprobada', {}, 'visitor')).rejects.toMatchObject({
      code: 'signed-out',
    });
  });

  test('holds the money when the CUIL has paid under another account, but not when it only signed up', async () => {
    const cuil = sampleCuil();
    const squatter = await reported({ cuil });
    expect((await (await Customer.covered(stage, { cuil })).standing()).state).toBe('active');

    expect(await review(stage, squatter.transferId, 'aprobada')).toEqual({
      holdReason: 'cuil-clash',
    });
    expect(await squatter.customer.ledger()).toEqual([]);
    expect(
      await recordsIn(stage, collections.heldPayments, { memberId: squatter.customer.uid }),
    ).toMatchObject([{ status: 'open', amount: pesos(49_000) }]);
  });

  test('holds a second transfer for an order that is already paid', async () => {
    const { customer, order, transferId } = await reported();
    await review(stage, transferId, 'rechazada');
    await review(stage, await customer.report(order), 'aprobada');

    expect(await review(stage, transferId, 'aprobada')).toEqual({ holdReason: 'order-paid' });
    await review(stage, transferId, 'rechazada');
    expect(
      await recordsIn(stage, collections.heldPayments, { memberId: customer.uid }),
    ).toMatchObject([{ status: 'dismissed' }]);
    expect(await customer.ledger()).toHaveLength(1);
  });
});

describe('rejecting', () => {
  test('needs a reason, which is kept for the customer', async () => {
    const { customer, transferId } = await reported();
    await expect(review(stage, transferId, 'rechazada', { reason: ' ' })).rejects.toThrow(
      'Indique el motivo',
    );
    await review(stage, transferId, 'rechazada', { reason: 'No llegó' });

    expect(await stage.get(collections.transfers.doc(transferId))).toMatchObject({
      rejectionReason: 'No llegó',
    });
    expect((await customer.standing()).state).toBe('none');
    expect(await queuedMail(stage, customer.uid)).toContain(`transfer-rejected ${customer.email}`);
  });
});

describe('undoing an approval', () => {
  test('ends cover from that day, and approving again restores it from the right one', async () => {
    const { customer, transferId } = await reported();
    await review(stage, transferId, 'aprobada');
    await review(stage.on('2027-02-03'), transferId, 'pendiente');

    expect((await customer.member()).membership).toMatchObject({
      state: 'pending',
      hasPaid: false,
      covered: [{ from: '2027-01-31', through: '2027-02-02' }],
    });
    expect(
      await recordsIn(stage, collections.certificates(customer.uid), { month: '2027-02' }),
    ).toEqual([]);

    await review(stage, transferId, 'aprobada', { paidOn: '2027-02-02' });
    expect((await customer.ledger()).map(({ amount }) => amount)).toEqual(
      [49_000, -49_000, 49_000].map(pesos),
    );
    expect((await customer.member()).membership).toMatchObject({
      state: 'active',
      term: { chargeDate: '2027-03-02' },
    });
  });

  test('frees the CUIL for its real owner', async () => {
    const cuil = sampleCuil();
    const { transferId } = await reported({ cuil });
    await review(stage, transferId, 'aprobada');
    await review(stage, transferId, 'rechazada');
    expect((await (await Customer.covered(stage, { cuil })).standing()).state).toBe('active');
  });

  test('of a first payment leaves a renewed term running, and takes it back into that term', async () => {
    const customer = await Customer.declared(stage);
    const first = await customer.pay();
    stage.on('2027-02-10');
    await customer.pay();

    await review(stage, first, 'pendiente');
    expect((await customer.member()).membership.term).toMatchObject({
      id: 1,
      chargeDate: '2027-02-28',
    });
    await review(stage, first, 'aprobada');
    expect((await customer.member()).membership.term).toMatchObject({
      id: 1,
      chargeDate: '2027-03-31',
    });
  });
});
