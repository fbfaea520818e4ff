import { isSameCredit } from '@cobijo/domain/billing/bank-statements/reference-uses';
import { reversalIdOf } from '@cobijo/domain/billing/ledger/records';
import { SAME_REFERENCE_DAYS } from '@cobijo/domain/billing/transfers/bank-reference';
import { paymentIdOf } from '@cobijo/domain/billing/transfers/ledger-ids';
import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { findOtherUsesOfReference } from '../core/stores/find-by-reference';
import { listForEach } from '../core/stores/statement-reader';
import type { Change } from '../platform/change';
import type { Review } from './review';

async function stillCounts(change: Change, paymentId: string): Promise<boolean> {
  const [entry, reversal] = await Promise.all([
    change.get(collections.ledger.doc(paymentId)),
    change.get(collections.ledger.doc(reversalIdOf(paymentId))),
  ]);
  return !!entry && !reversal;
}

/**
 * No bank reference has paid twice. A statement row proves a credit of its own, so of any two
 * payments for one credit, at least one is a transfer that has no row.
 */
export async function checkReferences(review: Review, transfers: readonly Transfer[]) {
  const { change } = review;
  const approved = transfers.filter(({ status }) => status === 'aprobada');
  const rows = await listForEach(change, approved.map(paymentIdOf), queries.rowsOfPayments);
  for (const transfer of approved) {
    const paymentId = paymentIdOf(transfer);
    if (rows.some((row) => row.paymentId === paymentId)) continue;
    const since = addDays(transfer.paidOn, -SAME_REFERENCE_DAYS);
    for (const other of await findOtherUsesOfReference(change, transfer, since)) {
      const hasPaidTwice =
        isSameCredit(transfer, other) &&
        (await stillCounts(change, paymentId)) &&
        (await stillCounts(change, other.paymentId));
      if (hasPaidTwice) {
        const problem = `its bank reference paid twice: here and in ${other.paymentId}`;
        review.fault(collections.transfers.doc(transfer.id), problem);
      }
    }
  }
}
