import { reversalIdOf, type LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import { holdsCuil } from '@cobijo/domain/membership/holds-cuil';
import type { ReversalReason } from '@cobijo/domain/membership/types';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../platform/change';
import { loadMember } from '../stores/member-store';
import { releaseCuil } from '../stores/reservations';
import { freeRowOfPayment } from '../stores/statement-row-store';
import { addLedgerEntry } from './add-ledger-entry';
import { followPayment } from '../journal/follow-money';

/** The entry that reverses a payment from today, or null if there already is one. */
async function reversalOf(
  change: Change,
  payment: LedgerEntry,
  reason: ReversalReason,
): Promise<LedgerEntry | null> {
  const id = reversalIdOf(payment.id);
  if (await change.get(collections.ledger.doc(id))) return null;
  change.audit('payment-reversed', payment.memberId, { paymentId: payment.id, reason });
  return {
    ...payment,
    id,
    kind: 'reversal',
    reverses: payment.id,
    reason,
    amount: 0 - payment.amount,
    paidOn: change.today,
    recordedAt: change.at,
  };
}

/** Takes a payment's months off from today, once. */
export async function reversePayment(
  change: Change,
  payment: LedgerEntry,
  reason: ReversalReason,
): Promise<void> {
  const reversal = await reversalOf(change, payment, reason);
  if (!reversal) return;
  if (reason === 'undone') await freeRowOfPayment(change, payment.id);
  await addLedgerEntry(change, reversal);
  const member = await loadMember(change, payment.memberId);
  if (!holdsCuil(member.membership)) await releaseCuil(change, member);
}

/** An erased member has no cover left to change, but the books must still lose the money. */
export async function reverseInBooks(
  change: Change,
  payment: LedgerEntry,
  reason: ReversalReason,
): Promise<void> {
  const reversal = await reversalOf(change, payment, reason);
  if (!reversal) return;
  change.create(collections.ledger, reversal);
  followPayment(change, reversal.id);
}
