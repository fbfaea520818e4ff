import type { ENDING_REASONS, TermSummary } from '../../membership/types';
import { addDays, firstOfNextMonth, latest, type Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';

type Reason = (typeof ENDING_REASONS)[number];
type TermDays = Pick<TermSummary, 'startsOn' | 'chargeDate'>;

/**
 * The days that an admin may give for an ending. Every cause but a renunciation records something
 * that has happened. A renunciation may wait for next month, or for the paid time to run out.
 */
export const endingDays = (reason: Reason, term: TermDays, today: Day) => ({
  min: term.startsOn,
  max:
    reason === 'renunciation'
      ? latest(firstOfNextMonth(today), addDays(term.chargeDate, 1))
      : today,
});

export function endingDayProblem(
  reason: Reason,
  day: Day,
  term: TermDays,
  today: Day,
): string | null {
  const { min, max } = endingDays(reason, term, today);
  if (day < min) return `La póliza empezó el ${formatDay(min)}: la baja no puede ser anterior.`;
  if (day <= max) return null;
  if (reason === 'renunciation')
    return `Una renuncia puede regir, a más tardar, desde el ${formatDay(max)}.`;
  return reason === 'cancellation'
    ? 'El día del aviso no puede ser futuro.'
    : 'Por esta causa, la fecha no puede ser futura.';
}
