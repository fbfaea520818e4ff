import type { EntryWithRefunds } from '../../billing/ledger/partial-refunds';
import { endingFor, isLeaving } from '../../membership/ending';
import { runningTerm } from '../../membership/standing';
import type { Ending, Membership, TermSummary } from '../../membership/types';
import type { ClaimSummary } from '../../people/members/claim-summary';
import { dayOf, earliest, latest, type Day } from '../../shared/calendar/days';
import { withdrawalDeadline } from './deadlines';
import type { Effect, EndingKind } from './records';
import { refundDue } from './refund-due';

export interface Circumstances {
  membership: Membership;
  ledger: EntryWithRefunds[];
  today: Day;
  decreed: readonly Day[];
  /** An admin grants a withdrawal that is out of time. */
  acceptsLate?: boolean;
  /** Left out once an admin, knowing of them, grants the withdrawal. */
  claims?: readonly ClaimSummary[];
}

interface Asked {
  kind: EndingKind;
  requestedOn: Day;
}

/** Counted from the contract or from delivery, whichever is later: a transfer is approved afterwards. */
function lastDayToWithdraw(term: TermSummary, { ledger, decreed }: Circumstances): Day | null {
  const entries = ledger.filter(({ termId }) => termId === term.id);
  const [first] = entries.map(({ recordedAt }) => recordedAt).sort();
  if (!first || entries.some(({ kind }) => kind === 'opening')) return null;
  return withdrawalDeadline(latest(term.startsOn, dayOf(first)), decreed);
}

const ends = (term: TermSummary, ending: Ending, { ledger }: Circumstances): Effect => ({
  kind: 'ends',
  endsOn: ending.endsOn,
  refund: refundDue(term, ending, ledger).amount,
});

function cancel(term: TermSummary, day: Day, facts: Circumstances): Effect {
  const ending = endingFor('cancellation', day);
  if (term.ending && term.ending.endsOn <= ending.endsOn)
    return { kind: 'already-ended', endsOn: term.ending.endsOn };
  return runningTerm(facts.membership, day) ? ends(term, ending, facts) : { kind: 'no-cover' };
}

function withdraw(term: TermSummary, day: Day, facts: Circumstances): Effect {
  const { ending } = term;
  // Having cancelled first does not waive the right to the whole refund.
  if (ending && !['cancellation', 'renunciation', 'age'].includes(ending.reason))
    return { kind: 'already-ended', endsOn: ending.endsOn };
  const lastDay = lastDayToWithdraw(term, facts);
  if (!facts.acceptsLate && !(lastDay && day <= lastDay))
    return runningTerm(facts.membership, day)
      ? { kind: 'late', lastDay, ...(ending && isLeaving(term) && { leavesOn: ending.endsOn }) }
      : { kind: 'no-cover' };
  if (
    facts.claims?.some(
      ({ status, reportedOn }) => status !== 'withdrawn' && reportedOn >= term.startsOn,
    )
  )
    return { kind: 'claimed' };
  return ends(term, { reason: 'withdrawal', endsOn: earliest(day, ending?.endsOn ?? day) }, facts);
}

/** What a withdrawal or a cancellation does. It is judged on the day it was asked for. */
export function effectOf({ kind, requestedOn }: Asked, facts: Circumstances): Effect {
  const { membership, today } = facts;
  const { term, inReview } = membership;
  if (inReview && !runningTerm(membership, today)) return { kind: 'in-review' };
  if (!term) return { kind: 'no-cover' };
  const day = latest(requestedOn, term.startsOn);
  return kind === 'withdrawal' ? withdraw(term, day, facts) : cancel(term, day, facts);
}

export const needsAdmin = ({ kind }: Effect) => ['late', 'in-review', 'claimed'].includes(kind);
