import {
  addMonths,
  firstDayOf,
  monthOf,
  type Day,
  type Month,
} from '@cobijo/domain/shared/calendar/days';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';

/** This month and those before it, newest first. */
export const monthsBack = (today: Day, count: number): Month[] =>
  Array.from({ length: count }, (_, back) => monthOf(addMonths(firstDayOf(monthOf(today)), -back)));

/** Marzo de 2027 */
export const monthTitle = (month: Month) =>
  formatMonth(month).replace(/^./, (first) => first.toUpperCase());

const MONTHS_OFFERED = 120;

/** Newest first, back to a day. */
export const monthOptions = (today: Day, since: Day) =>
  monthsBack(today, MONTHS_OFFERED)
    .filter((month) => month >= monthOf(since))
    .map((value) => ({ value, label: monthTitle(value) }));
