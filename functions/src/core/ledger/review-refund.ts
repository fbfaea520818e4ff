import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import type { TermSummary } from '@cobijo/domain/membership/types';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { refundIdOf, type MemberRequest } from '@cobijo/domain/rights/requests/records';
import {
  outstandingRefund,
  refundTaskChange,
  termsToReviewForRefund,
  type RefundCause,
} from '@cobijo/domain/rights/requests/refund-task';
import type { Change } from '../../platform/change';
import { closed, draftRequest, putRequest, saveRequest, tellMember } from '../stores/request-store';
import { loadLedger } from './load-ledger';
import { loadPartialRefunds } from './load-partial-refunds';

async function reviewTerm(
  change: Change,
  member: Member,
  term: TermSummary,
  { ledger, entry }: { ledger: LedgerEntry[]; entry?: RefundCause },
): Promise<void> {
  const id = refundIdOf(member.id, term.id);
  const task = await change.get(collections.requests.doc(id));
  const refund = outstandingRefund(term, await loadPartialRefunds(change, ledger), task);
  const next = refundTaskChange(task, refund, entry);
  if (next.kind === 'open') {
    const about = { id, kind: 'refund', channel: 'office', memberId: member.id } as const;
    saveRequest(change, { ...(await draftRequest(change, about)), refund: next.refund });
  } else if (next.kind === 'update') {
    putRequest(change, next.task);
  } else if (next.kind === 'close') {
    const saved = saveRequest(change, closed(change, next.task, next.status));
    if (next.status === 'done') await tellMember(change, member, saved);
  }
}

/**
 * After the ledger or an ending has changed: keeps an admin's task open for exactly as long as an
 * ended term leaves money to return.
 */
export async function reviewRefunds(
  change: Change,
  member: Member,
  ledger: LedgerEntry[],
  entry?: RefundCause,
): Promise<void> {
  for (const term of termsToReviewForRefund(member, ledger, entry))
    await reviewTerm(change, member, term, { ledger, entry });
}

/** A task that an earlier release opened may ask for more than we kept. */
export async function bringRefundUpToDate(
  change: Change,
  { status, refund, memberId }: MemberRequest,
): Promise<void> {
  const member = memberId && (await change.get(collections.members.doc(memberId)));
  if (status !== 'open' || !refund || !member) return;
  const ledger = await loadLedger(change, member);
  const payment = ledger.find(({ termId }) => termId === refund.termId);
  await reviewRefunds(change, member, ledger, payment);
}
