import { Customer, review } from '@cobijo/dev/stage/customer';
import { collections } from '@cobijo/domain/registry/collections';
import { pesos } from '@cobijo/domain/shared/money';
import { writeLetter } from '@cobijo/functions/entry/mail/write-letter';
import { expect } from 'vitest';
import { DECLINED, HELD, REFUNDED, test } from '../support/payer';
import { recordsIn } from '../support/records';
import { drive, type PrivateSandbox } from '../support/sandbox';
import { creditsOf } from '../support/statements';

/** The text of each message that has arrived with a subject, as `payer.ts` names it. */
const textsOf = async (world: PrivateSandbox, line: string) =>
  (await world.inbox())
    .filter(({ subject }) => line.endsWith(subject))
    .map(({ text }) => text.replace(/\s+/g, ' '));

const settle = ({ stage }: PrivateSandbox, heldPaymentId: string, action: string) =>
  stage.call('system', 'settleHeldPayment', { heldPaymentId, action, note: 'Lo hablamos.' });

test('a second payment of one checkout is told as held, and each keeps its own outcome', async ({
  world,
  ana,
}) => {
  const { order, url } = await ana.checkout();
  await drive(url, { action: 'approve' });
  const { id } = (await drive(url, { action: 'approve' })).payment;
  expect(await textsOf(world, HELD)).toEqual([
    expect.stringMatching(
      /\$ 49\.000 del 31\/01\/2037 .* es un segundo pago.* acreditar o devolver/,
    ),
  ]);
  expect(await world.stage.get(collections.orders.doc(order.id))).toMatchObject({
    cardAttempt: { outcome: 'credited' },
    otherCardAttempts: [{ paymentId: String(id), outcome: 'held' }],
  });
});

test('a held transfer and a held statement row are told, and so is a refund at the bank', async ({
  world,
  ana,
}) => {
  const { stage } = world;
  const transferId = await ana.report(await ana.order());
  await Customer.covered(stage, { cuil: ana.registration.cuil });
  await review(stage, transferId, 'aprobada');
  const [clash] = await textsOf(world, HELD);
  expect(clash).toContain('necesitamos revisar algunos datos');
  expect(clash).not.toMatch(/CUIL|otro titular/);

  const [credit] = creditsOf(stage, { amount: pesos(50_000) });
  await stage.call('system', 'settleStatementRow', { credit, memberId: ana.uid, useKey: 'hold' });
  expect(await textsOf(world, HELD)).toContainEqual(expect.stringContaining('$ 50.000'));
  const [held] = await recordsIn(stage, collections.heldPayments, { amount: pesos(50_000) });
  await settle(world, held.id, 'refund');
  expect(await textsOf(world, 'Se devolvió su pago retenido')).toEqual([
    expect.stringContaining('Devolvimos por el banco su pago de $ 50.000'),
  ]);
});

test('a message that is no longer true, or whose member is gone, is not sent', async ({
  world,
  ana,
}) => {
  const { stage } = world;
  world.faults.set({ wrongAmount: true });
  const id = await ana.payByCard();
  await settle(world, `mp-${id}`, 'credit');
  expect(await textsOf(world, HELD)).toEqual([]);

  await world.post(`/payments/${id}/refund`);
  const [mail] = await recordsIn(stage, collections.mail, {
    'content.template': 'payment-returned',
  });
  const letter = () => writeLetter(stage.context('system'), mail);
  expect((await letter())?.paragraphs).toContain('Su póliza terminó, y hoy no tiene cobertura.');
  await stage.services.db.doc(collections.members.doc(ana.uid)).delete();
  expect(await letter()).toBeNull();
});

test('a refund that shortens cover gives the new date, once', async ({ world, ana }) => {
  await ana.payByCard();
  const id = await ana.payByCard();
  world.faults.set({ copies: 2 });
  await world.post(`/payments/${id}/refund`);
  expect(await textsOf(world, REFUNDED)).toEqual([
    expect.stringContaining('Su próxima cuota vence el 28/02/2037.'),
  ]);
});

test('a decline is e-mailed only when it follows a review', async ({ world, ana }) => {
  await ana.payByCard('decline');
  expect(await textsOf(world, DECLINED)).toEqual([]);
  await world.post(`/payments/${await ana.payByCard('review')}/decline`);
  expect(await textsOf(world, DECLINED)).toEqual([
    expect.stringMatching(/\$ 49\.000 estaba en revisión y no fue aprobado.*Pagar de nuevo/),
  ]);
});
