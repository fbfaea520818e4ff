import { partialRefundsIdOf } from '@cobijo/domain/billing/ledger/partial-refunds';
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { refundIdOf } from '@cobijo/domain/rights/requests/records';
import {
  partialRefundProblem,
  refundTaskProblem,
} from '@cobijo/domain/rights/requests/refund-problems';
import { loadPartialRefunds } from '../core/ledger/load-partial-refunds';
import type { Review } from './review';

/** No refund of a member's may be larger than the money that it returns. */
export async function checkRefunds(
  review: Review,
  member: Member,
  entries: LedgerEntry[],
): Promise<void> {
  const endedTerms = member.terms.filter(({ ending }) => ending);
  if (endedTerms.length === 0 && !entries.some(({ id }) => partialRefundsIdOf(id))) return;
  const ledger = await loadPartialRefunds(review.change, entries);
  for (const problem of ledger.flatMap((entry) => partialRefundProblem(entry) ?? []))
    review.fault(collections.members.doc(member.id), problem);
  for (const term of endedTerms) {
    const path = collections.requests.doc(refundIdOf(member.id, term.id));
    const task = await review.change.get(path);
    const problem = task && refundTaskProblem(task, ledger);
    if (problem) review.fault(path, problem);
  }
}
