import { replayTerm } from '@cobijo/domain/membership/replay-term';
import type { TermSummary } from '@cobijo/domain/membership/types';
import type { Member } from '@cobijo/domain/people/members/records';
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import { collections } from '@cobijo/domain/registry/collections';
import {
  refundIdOf,
  type MemberRequest,
  type Refund,
} from '@cobijo/domain/rights/requests/records';
import { refundDue } from '@cobijo/domain/rights/requests/refund-due';
import { settledOf } from '@cobijo/domain/rights/requests/refund-handling';
import type { Change } from '../../platform/change';
import { closed, draftRequest, saveRequest, tellMember } from '../stores/request-store';

const providerIdOf = (ledgerId: string) => /^mp-(\d+)$/.exec(ledgerId)?.[1];

function outstanding(term: TermSummary, ledger: LedgerEntry[], task: MemberRequest | null): Refund {
  const due = term.ending ? refundDue(term, term.ending, ledger) : { amount: 0, paymentIds: [] };
  const { amount, paymentIds } = due;
  const settled = settledOf(task, due);
  // The provider returns a payment whole, which would be too much after a part was paid by hand.
  const cardPaymentIds = settled > 0 ? [] : paymentIds.flatMap((id) => providerIdOf(id) ?? []);
  return {
    termId: term.id,
    amount: Math.max(0, amount - settled),
    settled,
    paymentIds,
    cardPaymentIds,
    provider: cardPaymentIds.length > 0 ? (task?.refund?.provider ?? 'idle') : 'idle',
  };
}

async function reviewTerm(
  change: Change,
  member: Member,
  term: TermSummary,
  { ledger, entry }: { ledger: LedgerEntry[]; entry?: LedgerEntry },
): Promise<void> {
  const id = refundIdOf(member.id, term.id);
  const task = await change.get(collections.requests.doc(id));
  const refund = outstanding(term, ledger, task);
  const wasReturned = entry?.kind === 'reversal' && entry.reason === 'refund';
  if (task?.status !== 'open') {
    if (refund.amount === 0) return;
    const about = { id, kind: 'refund', channel: 'office', memberId: member.id } as const;
    saveRequest(change, { ...(await draftRequest(change, about)), refund });
  } else if (refund.amount > 0) {
    const workDue = refund.provider === 'asking' ? task.workDue : null;
    change.set(collections.requests, { ...task, refund, workDue });
  } else {
    const last = { ...refund, amount: task.refund?.amount ?? 0 };
    const status = wasReturned ? 'done' : 'discarded';
    const settled = saveRequest(change, closed(change, { ...task, refund: last }, status));
    if (wasReturned) await tellMember(change, member, settled);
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
  entry?: LedgerEntry,
): Promise<void> {
  const latest = member.membership.term;
  if (latest?.ending) await reviewTerm(change, member, latest, { ledger, entry });
  const earlier = member.terms.find(({ id }) => id === entry?.termId && id !== latest?.id);
  if (!earlier?.ending) return;
  const movements = ledger.filter(({ termId }) => termId === earlier.id);
  await reviewTerm(change, member, replayTerm(earlier, movements), { ledger, entry });
}
