// A debit takes one premium a month, so it never makes up for one that it missed.
import type { TermSummary } from '../../membership/types';
import type { Debit } from '../../people/members/debit';
import { addDays, addMonths, type Day } from '../../shared/calendar/days';

/** A debit's day can be some days off the charge date, so it is meant for the nearest premium. */
const HALF_A_MONTH = 15;

/** A debit this near is left to happen before anyone is called overdue. */
export const DEBIT_PATIENCE_DAYS = 3;

type DebitDays = Pick<Debit, 'lastInstalment' | 'nextDebitOn'>;

/** The provider may name next month's day some hours before it shows this month's charge. */
export function comingDebitDay({ lastInstalment, nextDebitOn }: DebitDays, today: Day): Day | null {
  if (!nextDebitOn) return null;
  const previous = addMonths(nextDebitOn, -1);
  const isRecent = previous <= today && today <= addDays(previous, DEBIT_PATIENCE_DAYS);
  const wasTried = !!lastInstalment && lastInstalment.debitOn >= addDays(previous, -HALF_A_MONTH);
  return isRecent && !wasTried ? previous : nextDebitOn;
}

/** The charge dates of the unpaid premiums before the one that the next debit is meant for. */
export function premiumsMissedBefore(term: TermSummary, nextDebitOn: Day | null): Day[] {
  const missed: Day[] = [];
  let dueOn = term.chargeDate;
  while (nextDebitOn && addDays(dueOn, HALF_A_MONTH) < nextDebitOn) {
    missed.push(dueOn);
    dueOn = addMonths(term.anchor, term.monthsPaid + missed.length);
  }
  return missed;
}

export const isBehind = (term: TermSummary | null, nextDebitOn: Day | null) =>
  !!term && premiumsMissedBefore(term, nextDebitOn).length > 0;

/** The premium that the debit of a day was meant for, or an earlier one, is still unpaid. */
export const owesPremiumOf = (term: TermSummary, debitOn: Day) =>
  term.chargeDate <= addDays(debitOn, HALF_A_MONTH);

/** The day of the instalment being retried. A debit stored without it is taken to be a month on. */
export const retriedDebitDay = ({ lastInstalment, nextDebitOn }: DebitDays): Day | null =>
  lastInstalment?.debitOn ?? (nextDebitOn && addMonths(nextDebitOn, -1));
