// The transfers that an admin makes at the bank before telling the product that they did.
import type { HeldPayment } from '@cobijo/domain/billing/held-payments/records';
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import { collections } from '@cobijo/domain/registry/collections';
import { refundIdOf } from '@cobijo/domain/rights/requests/records';
import { paidByHand } from '@cobijo/domain/rights/requests/refund-task';
import { read } from '@cobijo/functions/platform/store';
import { sourceOf } from './model';
import { standing } from './office-money';
import type { World } from './world';

/** After `settleHeldPayment` accepted a refund. */
export function noteHoldReturned({ model }: World, held: HeldPayment, isByBank = false): void {
  const isPesosOfOurs = !['chargeback', 'foreign-chargeback', 'wrong-currency'].includes(
    held.reason,
  );
  if (isPesosOfOurs && (isByBank || !held.provider || held.replaces))
    model.bankDebits.set(held.id, held.amount);
}

function idsOf(world: World, id: string | null | undefined): string[] {
  const entry = world.books.ledger.find((each) => each.id === id);
  return entry?.kind === 'payment' ? [entry.id, ...idsOf(world, entry.replaces)] : [];
}

/** What an admin sends to return a whole payment: all that has not gone back already. */
export async function leftToReturn(world: World, payment: LedgerEntry): Promise<number> {
  const path = collections.partialRefunds.doc(sourceOf(payment.id));
  const { charged = payment.amount, parts = [] } =
    (await read(world.sandbox.stage.services, path)) ?? {};
  const onCard = parts.reduce((left, { amount }) => left - amount, charged);
  return idsOf(world, payment.id).reduce(
    (left, id) => left - (world.model.bankDebits.get(`${id}-price-difference`) ?? 0),
    Math.min(payment.amount, onCard),
  );
}

/** What an ending's refund has sent back of a payment. Null if its term has others to share that. */
export async function endingRefundPaidOf(world: World, { memberId, termId }: LedgerEntry) {
  const path = collections.requests.doc(refundIdOf(memberId, termId));
  const task = await read(world.sandbox.stage.services, path);
  const paid = task ? paidByHand(task) : 0;
  const ofTerm = standing(world.books.ledger).filter(
    (each) => each.memberId === memberId && each.termId === termId,
  );
  return paid > 0 && ofTerm.length > 1 ? null : paid;
}
