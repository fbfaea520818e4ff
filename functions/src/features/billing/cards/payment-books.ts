import type { AdminQuestion } from '@cobijo/domain/billing/cards/payment-status';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { holdPayment, releaseHold, type UnplacedMoney } from '../../../core/ledger/hold-payment';
import { returnPayment } from '../../../core/ledger/return-payment';
import { reverseInBooks } from '../../../core/ledger/reverse-payment';
import { flagHeldReturnedTwice, flagReturnedTwice } from '../../../core/ledger/flag-returned-twice';
import type { Change } from '../../../platform/change';

export const isInLedger = async (change: Change, id: string) =>
  !!(await change.get(collections.ledger.doc(id)));

export async function holdForAdmin(
  change: Change,
  member: Member | null,
  money: UnplacedMoney,
  { hold }: AdminQuestion,
): Promise<void> {
  if (!hold) return;
  const isCredited = await isInLedger(change, money.id);
  await holdPayment(change, member, { ...money, amount: hold.amount }, hold.reason, isCredited);
}

/** Takes money that went back to its payer out of our books, whether it was held or credited. */
export async function removeFromBooks(
  change: Change,
  payer: Member | null,
  id: string,
  reason: 'refund' | 'chargeback',
) {
  const held = await change.get(collections.heldPayments.doc(id));
  if (held?.status === 'open') {
    const isTakenByBank = reason === 'chargeback' && !held.isCredited;
    await releaseHold(change, { ...held, ...(isTakenByBank && { isTakenByBank }) }, 'refunded');
    if (reason === 'refund') change.audit('held-payment-refund', held.memberId, { paymentId: id });
  }
  const entry = await change.get(collections.ledger.doc(id));
  if (held) await flagHeldReturnedTwice(change, payer, held);
  if (entry && payer) await flagReturnedTwice(change, payer, entry);
  if (entry) await (payer ? returnPayment : reverseInBooks)(change, entry, reason);
}
