import type { Day } from './days';

/** A bridge day or one-off holiday, which no rule can foresee. */
export interface DecreedDay {
  day: Day;
  name: string;
}

export const MAX_DECREED_DAYS = 500;

/** The list until an admin first edits it. */
export const KNOWN_DECREED_DAYS: readonly DecreedDay[] = [
  { day: '2026-03-23', name: 'Día no laborable con fines turísticos' },
  { day: '2026-07-10', name: 'Día no laborable con fines turísticos' },
  { day: '2026-11-09', name: 'Feriado por la visita papal' },
  { day: '2026-12-07', name: 'Día no laborable con fines turísticos' },
];
