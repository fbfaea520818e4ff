import { runningTerm } from '../../membership/standing';
import type { DebitStatus } from '../../people/members/debit';
import type { Member } from '../../people/members/records';
import { addDays, addMonths, type Day } from '../../shared/calendar/days';
import { comingDebitDay, isBehind } from './missed-premiums';

export type DebitPhase =
  | 'none'
  | Exclude<DebitStatus, 'authorized'>
  /** Accepted, and the instalment that opens the term has not come in yet. */
  | 'starting'
  | 'scheduled'
  | 'retrying'
  /** The provider gave up on an instalment and has moved on to next month's. */
  | 'failed'
  /** The last instalment was not declined, and yet a premium that the debit will not take is owed. */
  | 'behind'
  /** Its cancellation has not reached the provider. */
  | 'stopping';

/** How a member's automatic debit is going on a day. */
export function debitPhase({ debit, membership }: Member, today: Day): DebitPhase {
  if (!debit) return 'none';
  if (debit.isStopping) return 'stopping';
  if (debit.status !== 'authorized') return debit.status;
  if (debit.isRetrying) return 'retrying';
  const term = runningTerm(membership, today);
  if (term) {
    if (membership.inReview || !isBehind(term, comingDebitDay(debit, today))) return 'scheduled';
    if (debit.lastInstalment?.outcome === 'declined') return 'failed';
    return term.chargeDate < today || debit.missedDebitOn ? 'behind' : 'scheduled';
  }
  const next = debit.nextDebitOn;
  const hasMovedOn = next !== null && next > today && !membership.inReview;
  // A first instalment may take some hours to show, and months differ in length, so it is given a few days.
  return hasMovedOn && addMonths(next, -1) < addDays(today, -4) ? 'failed' : 'starting';
}
