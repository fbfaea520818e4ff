import { keptOf, refundedIn, type EntryWithRefunds } from '../../billing/ledger/partial-refunds';
import { withoutCorrected } from '../../membership/corrected-entries';
import { standingEntries } from '../../membership/replay-term';
import { sumOf } from '../../shared/money';
import type { MemberRequest } from './records';
import { settledApartFromCards } from './refund-due';

/** Says so if more of a card payment is recorded as returned than was charged. */
export const partialRefundProblem = ({ id, kind, partialRefunds }: EntryWithRefunds) =>
  kind === 'payment' && partialRefunds && refundedIn(partialRefunds) > partialRefunds.charged
    ? `the partial refunds of its payment ${id} are larger than that payment`
    : null;

/** Says so if a term's refund task has paid, or asks to pay, more than we kept for that term. */
export function refundTaskProblem(
  { status, refund }: Pick<MemberRequest, 'status' | 'refund'>,
  ledger: EntryWithRefunds[],
): string | null {
  if (!refund || (status !== 'open' && status !== 'done')) return null;
  const entries = ledger.filter(({ termId }) => termId === refund.termId);
  const settled = settledApartFromCards(refund.settled, entries);
  if (status === 'open') {
    // What bounced is owed even if the payments that it came from were annulled since.
    const left = Math.max(0, sumOf(standingEntries(entries).map(keptOf)) - settled);
    return refund.amount > left + (refund.bounced ?? 0)
      ? 'asks for a refund larger than what is left of its payments'
      : null;
  }
  // Paying a withdrawal reverses its payments, so the reversed ones count here, unless corrected.
  const payments = withoutCorrected(entries).filter(({ kind }) => kind === 'payment');
  const paid = settled + (refund.paymentIds.length > 0 ? refund.amount : 0);
  const isTooLarge =
    paid > sumOf(payments.map(keptOf)) ||
    refund.amount > sumOf(payments.map(({ amount }) => amount));
  return isTooLarge ? 'paid a refund larger than what was left of its payments' : null;
}
