// When to ask Mercado Pago about a debit, in case a notification was lost.
import { runningTerm } from '../../membership/standing';
import { nextStepDay } from '../../membership/timeline';
import type { Membership } from '../../membership/types';
import { addDays, earliest, latest, type Day } from '../../shared/calendar/days';
import { comingDebitDay } from './missed-premiums';
import type { Subscription } from './records';

/** Null once it is cancelled. `membership` is null when its member was erased. */
export function nextCheckOf(
  subscription: Subscription,
  membership: Membership | null,
  today: Day,
): 'next-run' | Day | null {
  const { status, stopReason, request, termId, lastInstalment, isRetrying } = subscription;
  if (status === 'cancelled') return null;
  const awaitsFirstCharge = status === 'authorized' && termId === null && !lastInstalment;
  if (status === 'pending' || awaitsFirstCharge || stopReason || request) return 'next-run';

  const tomorrow = addDays(today, 1);
  const term = membership && runningTerm(membership, today);
  const debitOn = comingDebitDay(subscription, today);
  // A paused debit has no day, and can be resumed on any.
  if (!term || !debitOn || isRetrying) return tomorrow;
  // On the eve there is still time to reprice or cancel it, and to correct that day's reminder.
  const eve = addDays(debitOn, -1);
  // A term that lapses takes its debit with it.
  return latest(tomorrow, earliest(eve, nextStepDay(term.states, today) ?? eve));
}
