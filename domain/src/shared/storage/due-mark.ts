import type { Day } from '../calendar/days';
import type { Unit } from '../unit';

/**
 * When a job should next take a record: a business day, then optionally a real instant, compared as
 * text. A bare day is due from its start. The instant lets back-off use real time within the day.
 */
export type DueMark = string & Unit<'due-mark'>;

export const dueMark = (today: Day, at: Date): DueMark => `${today} ${at.toISOString()}`;

/** Due from the start of a day, or never for a null. */
export function dueFrom(day: Day): DueMark;
export function dueFrom(day: Day | null): DueMark | null;
export function dueFrom(day: string | null) {
  return day;
}

export const dayDue = (mark: DueMark): Day => mark.slice(0, 10);
