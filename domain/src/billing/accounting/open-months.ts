import { addDays, firstDayOf, monthOf, type Day, type Month } from '../../shared/calendar/days';
import { monthsToClose } from '../journal/closing';

export const lastEndedMonth = (today: Day) => monthOf(addDays(firstDayOf(monthOf(today)), -1));

/** The months that have ended and are not closed, oldest first. The books begin at their first entry. */
export function monthsAwaitingClosing(
  closedThrough: Month | null,
  firstBooked: Month | undefined,
  today: Day,
): Month[] {
  const last = lastEndedMonth(today);
  const hasBegun = closedThrough !== null || (firstBooked !== undefined && firstBooked <= last);
  return hasBegun ? monthsToClose(last, closedThrough, firstBooked) : [];
}
