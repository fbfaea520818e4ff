import { daysBetween, type Day } from '../../shared/calendar/days';
import { readBankDay } from '../../shared/tables/read-bank-day';
import type { Cell } from '../../shared/tables/rows';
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

const DATE_CELL = /^(\d{4})-(0[1-9]|1[0-2])-(0[1-9]|1[0-2])$/;

/**
 * A spreadsheet in English takes 03/11 for March 11, and leaves 16/11 as text. Beside such text its
 * dates are put right. With none, they become text again, so that the admin is asked.
 */
export function undoEnglishDates(rows: readonly DataRow[]): void {
  const cells = [...new Set(rows.map((row) => cellOf(row, 'day')))].filter((cell) =>
    readBankDay(cell, 'day-first'),
  );
  const texts = cells.filter((cell) => !DATE_CELL.test(String(cell)));
  if (texts.some((cell) => readBankDay(cell, 'month-first'))) return;
  const written = (cell: Cell, as: string) => String(cell).replace(DATE_CELL, as);
  const span = (as: string) => {
    const days = cells.flatMap((cell) => readBankDay(written(cell, as), 'day-first') ?? []).sort();
    return days[0] ? daysBetween(days[0], days.at(-1) ?? days[0]) : 0;
  };
  const [swapped, asShown] = ['$2/$3/$1', '$3/$2/$1'];
  if (2 * span(swapped) >= span(asShown)) return;
  for (const { cells, header } of rows) {
    const at = header.roles.indexOf('day');
    cells[at] = written(cells[at] ?? '', texts.length > 0 ? swapped : asShown);
  }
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
