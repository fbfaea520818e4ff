import { Customer } from '@cobijo/dev/stage/customer';
import { addProducer } from '@cobijo/dev/stage/staff';
import type { Stage } from '@cobijo/dev/stage/stage';
import { collections } from '@cobijo/domain/registry/collections';
import { recordNotice } from '@cobijo/functions/features/billing/cards/notices';
import { cloneMembers, mouldOf } from '../../support/clone-members';
import { drive, privateSandbox } from '../../support/sandbox';
import { memberIds } from './member-ids';

/** The first business day of March, when every job has work. */
export const BUSY_DAY = '2037-03-02';
/** The same few members are due on this day, whatever the total. */
export const QUIET_DAY = '2037-02-19';
export const DUE_ON_QUIET_DAY = 20;

/** One real member of each kind, with February's jobs done. All have a producer, which costs most. */
export async function makeOriginals() {
  const world = await privateSandbox('2036-03-21');
  const { stage } = world;
  const producer = await addProducer(stage);
  const details = { producerDni: producer.dni };
  const annual = await Customer.covered(stage, details, { billing: 'annual' });

  await world.moveTo('2036-09-10');
  const debit = await Customer.declared(stage, details);
  const { url } = await debit.call('startDebit', { planId: 'esencial', payerEmail: debit.email });
  const { subscription } = await drive(url, { action: 'authorize' });

  await world.moveTo('2037-02-01');
  const overdue = await Customer.covered(stage, details);
  await world.moveTo('2037-02-10');
  const paidUp = await Customer.covered(stage, details);
  const paying = await Customer.covered(stage, details);
  world.faults.set({ notifications: 'dropped' });
  const checkout = await paying.call('startCheckout', { orderId: (await paying.order()).id });
  const { payment } = await drive(checkout.url, { action: 'approve' });
  await recordNotice(stage.context('system'), 'payment', String(payment.id));

  // Its own day is the 10th, but the busy day must have debits to check.
  const debitPath = collections.subscriptions.doc(subscription.id);
  await stage.services.db.doc(debitPath).update({ syncDue: BUSY_DAY });

  // Old news, which reconciliation's sweep of recent changes leaves alone.
  for (const each of world.records.payments)
    each.date_last_updated = '2020-01-01T00:00:00.000-04:00';

  const kinds = [
    { mould: await mouldOf(world, annual.uid), count: () => DUE_ON_QUIET_DAY },
    { mould: await mouldOf(world, overdue.uid), count: (size: number) => size * 0.2 },
    { mould: await mouldOf(world, debit.uid), count: (size: number) => size * 0.05 },
    { mould: await mouldOf(world, paying.uid), count: (size: number) => size * 0.02 },
    { mould: await mouldOf(world, paidUp.uid), count: (size: number) => size },
  ];
  const producerPath = collections.producers.doc(producer.uid);

  /** Fills an empty project. The last kind makes up the number. */
  async function populate(project: Stage, size: number) {
    await project.services.db.doc(producerPath).set(await stage.get(producerPath));
    const ids = memberIds(size);
    for (const { mould, count } of kinds)
      await cloneMembers(mould, ids.splice(0, Math.round(count(size))), project, world.records);
  }
  return { world, populate };
}
