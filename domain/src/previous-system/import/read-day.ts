import { addDays, addMonths, dayOf, type Day } from '../../shared/calendar/days';
import { accept, reject, type Reading } from '../../shared/reading';
import { readBankDay, type DayOrder } from '../../shared/tables/read-bank-day';
import type { Cell } from '../../shared/tables/rows';
import { quoted, textIn } from './cells';

const ADULT_MONTHS = 18 * 12;
const DAY_MS = 86_400_000;
const SERIAL_ORIGIN = '1899-12-30';

const SERIAL = /^(\d{5})(?:[.,]\d+)?$/;
const COMPACT = /^(\d{4})(\d{2})(\d{2})$/;
const EPOCH_MS = /^\d{13}$/;
/** As a browser's `toString` and `toUTCString` write a date. */
const BROWSER_DATE =
  /^[a-z]{3},? (.{10,11}) (\d{2}:\d{2}:\d{2}) (?:GMT|UTC)([+-]\d{4})?(?: \(.*\))?$/i;
const ISO_INSTANT =
  /^(\d{4}-\d{2}-\d{2})[t ](\d{2}:\d{2}(?::\d{2})?)(?:\.\d+)? ?(z|utc|[+-]\d{2}(?::?\d{2})?)$/i;

/** `birth` and `typed` days were picked in a form. A `moment` was worked out from a clock. */
export type DayKind = 'birth' | 'typed' | 'moment';

export interface DayRules {
  today: Day;
  order: DayOrder;
  /** A cell that only reads with the month first, when nobody has said which order the file has. */
  doubt: string | null;
}

function instantIn(text: string): Date | null {
  if (EPOCH_MS.test(text)) return new Date(Number(text));
  const [, date = '', time = '', zone = 'z'] =
    ISO_INSTANT.exec(text) ?? BROWSER_DATE.exec(text) ?? [];
  const day = readBankDay(date, 'day-first');
  const [, hours = '+00', minutes = '00'] = /([+-]\d{2}):?(\d{2})?/.exec(zone) ?? [];
  const instant = day && new Date(`${day}T${time}${hours}:${minutes}`);
  return instant && !Number.isNaN(instant.getTime()) ? instant : null;
}

/** A browser gives this time to a day that has none. In Buenos Aires it is still the day before. */
export const isUtcMidnight = (cell?: Cell) =>
  (instantIn(textIn(cell))?.getTime() ?? 1) % DAY_MS === 0;

function dayIn(text: string, kind: DayKind, order: DayOrder, today: Day): Day | null {
  const instant = instantIn(text);
  if (instant) {
    const isBareDay = kind !== 'moment' && isUtcMidnight(text);
    return isBareDay ? instant.toISOString().slice(0, 10) : dayOf(instant);
  }
  const serial = SERIAL.exec(text);
  if (serial) return addDays(SERIAL_ORIGIN, Number(serial[1]));
  const day = readBankDay(text.replace(COMPACT, '$1-$2-$3'), order);
  // A holder is an adult, which leaves a year of two digits one century.
  const isCenturyAhead =
    day && kind === 'birth' && !/\d{4}/.test(text) && day > addMonths(today, -ADULT_MONTHS);
  return isCenturyAhead ? addMonths(day, -1200) : day;
}

const bothWays = (text: string) => ({
  dayFirst: readBankDay(text, 'day-first'),
  monthFirst: readBankDay(text, 'month-first'),
});

/** The day that a cell names, empty for none, or why it cannot be told. */
export function readImportedDay(
  cell: Cell | undefined,
  kind: DayKind,
  { today, order, doubt }: DayRules,
): Reading<Day, string> {
  const text = textIn(cell);
  if (text === '') return accept('');
  if (doubt) {
    const { dayFirst, monthFirst } = bothWays(text);
    if (monthFirst && monthFirst !== dayFirst)
      return reject(
        `No se sabe si empieza por el día o por el mes, porque ${doubt}. Indique --dates dmy o --dates mdy`,
      );
  }
  const day = dayIn(text, kind, order, today);
  if (day) return accept(day);
  return reject(
    `No es una fecha válida. Escríbala como ${order === 'day-first' ? '31/01/2027' : '01/31/2027'}`,
  );
}

/** A spreadsheet in English swaps day and month up to the 12th, and leaves later days as text. */
export function swappedDatesWarning(dates: { place: string; cell?: Cell }[]): string | null {
  const texts = dates.map(({ place, cell }) => ({ place, text: textIn(cell) }));
  const converted = texts.filter(({ text }) => /^\d{4}-\d\d-\d\d$/.test(text));
  const left = texts.filter(({ text }) => /^\d\d?\/\d\d?\/\d/.test(text));
  const example = converted.find(({ text }) => text.slice(5, 7) !== text.slice(8));
  const isSplitAtTwelve =
    left.length > 0 &&
    left.every(({ text }) => parseInt(text) > 12) &&
    converted.every(({ text }) => Number(text.slice(8)) <= 12);
  return example && isSplitAtTwelve
    ? `Una planilla en inglés parece haber invertido día y mes en fechas como ${quoted(example.text)} (${example.place}). Compruébela y, si es así, use el archivo original.`
    : null;
}

/** Argentina puts the day first, but a spreadsheet set to English saves the month first. */
export function dayRulesFor(
  dates: { place: string; cell?: Cell }[],
  stated: DayOrder | undefined,
  today: Day,
): { rules: DayRules; warning: string | null } {
  if (stated) return { rules: { today, order: stated, doubt: null }, warning: null };
  const telling = dates
    .map((date) => ({ ...date, ...bothWays(textIn(date.cell)) }))
    .filter(({ dayFirst, monthFirst }) => dayFirst !== monthFirst);
  const against = telling.find(({ dayFirst }) => !dayFirst);
  const [first] = telling;
  const isUnproven = first && telling.every(({ dayFirst, monthFirst }) => dayFirst && monthFirst);
  return {
    rules: {
      today,
      order: 'day-first',
      doubt: against ? `${quoted(against.cell)} (${against.place}) empieza por el mes` : null,
    },
    warning: isUnproven
      ? `Leemos ${quoted(first.cell)} (${first.place}) y las demás fechas como día/mes. Si son mes/día, indique --dates mdy.`
      : null,
  };
}
