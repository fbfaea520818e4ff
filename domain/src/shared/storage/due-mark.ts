import type { Day } from '../calendar/days';

/**
 * When a job should next take a record: a business day, then optionally a real instant, compared as
 * text. A bare day is due from its start. The instant lets back-off use real time within the day.
 */
export type DueMark = string;

export const dueMark = (today: Day, at: Date): DueMark => `${today} ${at.toISOString()}`;
