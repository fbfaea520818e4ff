import type { TermRefund } from '../../billing/journal/ending-shares';
import type { EntryWithRefunds } from '../../billing/ledger/partial-refunds';
import type { MemberRequest } from './records';
import { settledApartFromCards } from './refund-due';

/** What a term's refund task means for the journal. */
export function termRefundOf(
  { refund, status, requestedOn, requestedAt, closedAt }: MemberRequest,
  ledger: EntryWithRefunds[],
): TermRefund | null {
  if (!refund) return null;
  const { termId, amount, settled, bounced = 0 } = refund;
  const entries = ledger.filter((entry) => entry.termId === termId);
  return {
    termId,
    owed: status === 'open' ? amount - bounced : 0,
    settled: settledApartFromCards(settled, entries),
    justWaived: status === 'refused' ? amount : 0,
    owedOn: requestedOn,
    owedAt: requestedAt,
    closedAt,
  };
}
