// Whatever a screen or an e-mail says that a payment will do is read from here.
import { termToReopen } from './reopening';
import { isLeaving } from '../../membership/ending';
import { coveredStretchesOf, limitByAge } from '../../membership/replay';
import { continueReplay, replayTerm } from '../../membership/replay-term';
import { runningTerm } from '../../membership/standing';
import type { LedgerMovement, Period, Term, TermSummary } from '../../membership/types';
import type { Member } from '../../people/members/records';
import { earliest, latest, type Day } from '../../shared/calendar/days';
import { isReversalId } from '../ledger/records';
import { nextTerm } from './entry';

/** A member, or as much of one as their producer knows, which is enough for a renewal. */
export type Payer = Member | Pick<Member, 'membership'>;

/** A quote, an order or a settlement, with the day on which it would be paid. */
export interface PossiblePayment {
  /** Null when it opens a new term. */
  termId: number | null;
  periods: Period[];
  paidOn: Day;
}

export interface CoverAfterPayment {
  /** The term as the payment would leave it. */
  term: TermSummary;
  /** The first covered day from the payment's on. Null if there would be none. */
  coveredFrom: Day | null;
  /** The last day that would be both paid for and covered. Null if the payment's day is past it. */
  paidThrough: Day | null;
  /** Some day would be covered that is not covered without this payment. */
  addsCover: boolean;
}

/** Sorts after every real entry, as a payment recorded now would. */
const RECORDED_LAST = '9999-12-31T00:00:00.000Z';

function replayWith(term: Term, payment: PossiblePayment, ledger: readonly LedgerMovement[]) {
  const entry = { ...payment, id: 'possible', termId: term.id, recordedAt: RECORDED_LAST };
  const entries = ledger.filter(({ termId }) => termId === term.id);
  return replayTerm(term, [...entries, { ...entry, kind: 'payment' }]);
}

function termAfter(
  payer: Payer,
  payment: PossiblePayment,
  ledger?: readonly LedgerMovement[],
): TermSummary {
  if (payment.termId === null) {
    if (!('terms' in payer)) throw new Error('Only a member can open a term');
    const opened = nextTerm(payer, payment.paidOn, { policyNumber: '', priceNotices: {} });
    return replayWith(opened, payment, ledger ?? []);
  }
  const { term } = payer.membership;
  if (term?.id !== payment.termId) throw new Error('Only the latest term can be paid');
  // The cached term may carry an ending that the replay found, and that this payment would move.
  const stored = 'terms' in payer ? payer.terms.at(-1) : undefined;
  // A term that lost all its payments runs again with money from no later than the reversal.
  if (term.ending?.reason === 'unpaid' && stored && payment.paidOn <= term.ending.endsOn)
    return replayWith(stored, payment, ledger ?? []);
  if ('terms' in payer && termToReopen(payer, payment))
    return termAfter(payer, { ...payment, termId: null });
  // Money from after a term's end is held, and never reaches the ledger.
  if (!runningTerm(payer.membership, payment.paidOn)) return term;
  if (!ledger) return continueReplay(term, payment.paidOn, payment.periods);
  return replayWith(stored ?? term, payment, ledger);
}

/**
 * Replays the ledger with one more payment. Give the whole `ledger` wherever it can be read.
 * Without it the cached replay is carried on, which is the same unless the ledger has an entry of
 * the payment's day or a later one.
 */
export function coverAfterPayment(
  payer: Payer,
  payment: PossiblePayment,
  ledger?: readonly LedgerMovement[],
): CoverAfterPayment {
  const replayed = termAfter(payer, payment, ledger);
  const term = 'birthDate' in payer ? limitByAge(replayed, payer.birthDate) : replayed;
  const stretches = coveredStretchesOf(term);
  const ahead = stretches.filter(({ through }) => through >= payment.paidOn);
  const [next, last] = [ahead[0], ahead.at(-1)];
  const lastPaidDay = last && earliest(term.chargeDate, last.through);
  const before = payer.membership.term?.id === term.id ? payer.membership.term : null;
  const coveredBefore = before ? coveredStretchesOf(before) : [];
  return {
    term,
    coveredFrom: next ? latest(next.from, payment.paidOn) : null,
    paidThrough: lastPaidDay && lastPaidDay >= payment.paidOn ? lastPaidDay : null,
    addsCover: stretches.some(
      ({ from, through }) =>
        !coveredBefore.some((old) => old.from <= from && through <= old.through),
    ),
  };
}

/**
 * Whether it takes the ledger to say what a payment made today or later would cover. Only a
 * reversal can make the cached replay say otherwise, and most members never have one.
 */
export const needsLedgerToForesee = ({ ledgerIds }: Pick<Member, 'ledgerIds'>) =>
  ledgerIds.some(isReversalId);

/**
 * Money that reached us for a term that is being left, and that would add no day to its cover. It
 * stays out of the ledger, to be returned whole. Money that had counted before may count again.
 */
export function buysNoCover(
  payer: Payer,
  money: { paidOn: Day; replaces?: string | null },
  periods: Period[],
): boolean {
  const term = runningTerm(payer.membership, money.paidOn);
  if (!term || !isLeaving(term) || money.replaces) return false;
  return !coverAfterPayment(payer, { termId: term.id, periods, paidOn: money.paidOn }).addsCover;
}
