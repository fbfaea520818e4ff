// What a running debit will do for a member who owes something, by replaying the ledger with it.
import { runningTerm } from '../../membership/standing';
import type { LedgerMovement } from '../../membership/types';
import type { Member } from '../../people/members/records';
import { latest, type Day } from '../../shared/calendar/days';
import { coverAfterPayment } from '../orders/cover-after-payment';
import { comingDebitDay, premiumsMissedBefore, retriedDebitDay } from './missed-premiums';

export type DebitedMember = Pick<Member, 'debit' | 'membership'>;

export interface DebitOutlook {
  /** The charge dates of the unpaid premiums that no coming charge is meant for. */
  missed: Day[];
  /** The day of the coming charge. For a retry whose day is unknown, today. */
  chargeOn: Day;
  /** `too-late` leaves the member without cover on its day. `after-the-end` is never made. */
  timing: 'in-time' | 'too-late' | 'after-the-end';
  /** The first covered day from the charge on, if it is approved. */
  coveredFrom: Day | null;
}

/** Null unless a debit is on, for a running term, and nothing else is about to decide the matter. */
export function debitOutlook(
  member: DebitedMember,
  today: Day,
  ledger?: readonly LedgerMovement[],
): DebitOutlook | null {
  const { debit, membership } = member;
  const term = runningTerm(membership, today);
  if (debit?.status !== 'authorized' || debit.isStopping) return null;
  if (!term || term.ending || membership.inReview) return null;

  const { isRetrying, lastInstalment, planId, amount } = debit;
  const nextDebitOn = comingDebitDay(debit, today);
  const statedDay = isRetrying ? lastInstalment?.retryOn : nextDebitOn;
  if (!statedDay && !isRetrying) return null;
  const chargeOn = latest(statedDay ?? today, today);
  const periods = [{ planId, billing: 'monthly', months: 1, price: amount } as const];
  const payment = { termId: term.id, periods, paidOn: chargeOn };
  const { coveredFrom } = coverAfterPayment(member, payment, ledger);
  const lateness = runningTerm(membership, chargeOn) ? 'too-late' : 'after-the-end';
  return {
    missed: premiumsMissedBefore(term, isRetrying ? retriedDebitDay(debit) : nextDebitOn),
    chargeOn,
    timing: coveredFrom === chargeOn ? 'in-time' : lateness,
    coveredFrom,
  };
}
