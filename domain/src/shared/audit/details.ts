// The details that the events of several topics have.
import type { Day } from '../calendar/days';
import { formatDay, formatMonth } from '../calendar/format';
import { formatMoney } from '../money';
import { impersonal, staffOnly } from './event';

/** The id of another record. It is not shown. */
export const recordId = impersonal();

/** Why an admin did it, in their own words. The screen shows it apart from the other details. */
export const note = staffOnly();

export const amount = impersonal(formatMoney);
export const day = impersonal(formatDay);
export const month = impersonal(formatMonth);
export const endsOn = impersonal((day: Day) => `Sin cobertura desde el ${formatDay(day)}`);

/** A stored value may be one that this version no longer has a name for. */
export const nameIn =
  <Value extends string>(names: Partial<Record<Value, string>>) =>
  (value: Value): string =>
    names[value] ?? value;
