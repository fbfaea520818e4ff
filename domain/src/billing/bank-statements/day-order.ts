import { daysBetween, type Day } from '../../shared/calendar/days';
import { readBankDay } from '../../shared/tables/read-bank-day';
import { cellOf, cellsOf, type DataRow } from './data-rows';

const DECIMAL_COMMA = /\d,\d\d\D*$|\d\.\d{3}\D*$/;
const DECIMAL_POINT = /\d\.\d\d?\D*$/;
const IN_FULL = /^\d\d\D\d\d\D\d{4}/;

/** An export for Argentina has decimal commas, or at least no sign of a spreadsheet in English. */
function isWrittenLocally(rows: readonly DataRow[]): boolean {
  const figures = rows
    .flatMap((row) =>
      (['amount', 'debit', 'balance'] as const).flatMap((role) => cellsOf(row, role)),
    )
    .filter((cell) => typeof cell === 'string');
  if (figures.some((cell) => DECIMAL_POINT.test(cell))) return false;
  return (
    figures.some((cell) => DECIMAL_COMMA.test(cell)) ||
    rows.every((row) => IN_FULL.test(String(cellOf(row, 'day'))))
  );
}

/** The row to ask about, when the file does not show that its dates have the day first. */
export function rowWithUnclearDay(rows: readonly DataRow[], today?: Day): DataRow | null {
  const readings = [...new Set(rows.map((row) => cellOf(row, 'day')))]
    .map((cell) => ({
      cell,
      dayFirst: readBankDay(cell, 'day-first'),
      monthFirst: readBankDay(cell, 'month-first'),
    }))
    .filter(({ dayFirst, monthFirst }) => dayFirst ?? monthFirst);
  const rowOf = ({ cell }: (typeof readings)[number]) =>
    rows.find((row) => cellOf(row, 'day') === cell) ?? null;

  const against = readings.find(({ dayFirst }) => !dayFirst);
  if (against) return rowOf(against);
  const unclear = readings.find(({ dayFirst, monthFirst }) => dayFirst !== monthFirst);
  if (!unclear || readings.some(({ monthFirst }) => !monthFirst)) return null;

  // A statement holds days of one month, and not the same date of several months.
  const months = (order: 'dayFirst' | 'monthFirst') =>
    new Set(readings.map((each) => each[order]?.slice(0, 7))).size;
  if (months('dayFirst') < months('monthFirst')) return null;
  if (months('dayFirst') > months('monthFirst') || !isWrittenLocally(rows)) return rowOf(unclear);

  // And it is recent.
  const age = (day: Day | null) =>
    day && today && day <= today ? daysBetween(day, today) : Infinity;
  return age(unclear.monthFirst) < age(unclear.dayFirst) ? rowOf(unclear) : null;
}
