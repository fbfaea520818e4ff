import { addDays, dayOf, readDay, type Day } from '../calendar/days';
import { fold } from '../identifiers/search-keys';
import type { Cell } from './rows';

export type DayOrder = 'day-first' | 'month-first';

const MONTHS = 'ene|jan feb mar abr|apr may jun jul ago|aug sep|set oct nov dic|dec'
  .split(' ')
  .map((names) => new RegExp(`^(${names})`));

const WEEKDAY =
  /^(?:lun|mar(?:tes)?\b|mie|jue|vie|sab|dom|mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? (?!\d+,? \d{4})/;
const TIME = /(?:t|,? | - )\d{1,2}:\d{2}[\d:.]*(?: ?[ap]\.? ?m\.?| ?hs?\.?)?$/;
const INSTANT = /^(\d{4}-\d{2}-\d{2})[t ](\d{2}:\d{2}(?::\d{2})?)(?:\.\d+)? ?(z|[+-]\d{2}:?\d{2})$/;
const YEAR_FIRST = /^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})$|^(20\d{2})(\d{2})(\d{2})$/;
const YEAR_LAST = /^(\d{1,2})[-/. ](\d{1,2})[-/. ](\d{4}|\d{2})$/;
const DAY_THEN_NAME = /^(\d{1,2})(?: de |[-/. ]*)([a-z]{3,10})(?: del? |[-/., ]*)(\d{4}|\d{2})$/;
const NAME_THEN_DAY = /^([a-z]{3,10})\.? (\d{1,2}),? (\d{4})$/;

/** Spreadsheets count days from here. Only those of 2009 to 2064 are taken for dates. */
const SERIAL = { origin: '1899-12-30', pattern: /^([45]\d{4})(?:[.,]\d+)?$/ };

function dayFrom(year = '', month = '', date = ''): Day | null {
  const number = /^\d/.test(month) ? month : MONTHS.findIndex((name) => name.test(month)) + 1;
  const day = readDay(`${year.padStart(4, '20')}-${number}-${date}`);
  return day.ok ? day.value : null;
}

function dayOfInstant([, day = '', time = '', offset = '']: string[]): Day | null {
  const moment = new Date(`${day}T${time}${offset.toUpperCase().replace(/(\d{2}):?/, '$1:')}`);
  if (!readDay(day).ok || Number.isNaN(moment.getTime())) return null;
  const local = readDay(dayOf(moment));
  return local.ok ? local.value : null;
}

/** The day that a cell names. A time with an offset is moved to Buenos Aires first. */
export function readBankDay(cell: Cell, order: DayOrder): Day | null {
  const whole = fold(String(cell).slice(0, 60));
  const instant = INSTANT.exec(whole);
  if (instant) return dayOfInstant(instant);
  const text = whole.replace(WEEKDAY, '').replace(TIME, '');

  const [, first, second, year] = YEAR_LAST.exec(text) ?? [];
  if (year)
    return order === 'day-first' ? dayFrom(year, second, first) : dayFrom(year, first, second);
  const iso = YEAR_FIRST.exec(text);
  if (iso) return dayFrom(...iso.slice(1).filter(Boolean));
  const spanish = DAY_THEN_NAME.exec(text);
  if (spanish) return dayFrom(spanish[3], spanish[2], spanish[1]);
  const english = NAME_THEN_DAY.exec(text);
  if (english) return dayFrom(english[3], english[1], english[2]);
  const serial = SERIAL.pattern.exec(text);
  return serial ? addDays(SERIAL.origin, Number(serial[1])) : null;
}
