import { addDays } from '../../shared/calendar/days';
import { readBankDay, type DayOrder } from '../../shared/tables/read-bank-day';
import { DAYS_FROM_1900_TO_1904 } from '../../shared/tables/rows';
import { cuilsIn } from './clues';
import { descriptionOf, type AccountHolder, type DataRow } from './data-rows';
import { creditNumberer, textKey } from './fingerprint';
import type { ColumnRole } from './column-roles';
import { FORMER_LIMITS, MAX_LENGTHS } from './limits';
import { cut, referenceIn } from './read-row';
import { amountIn } from './row-amounts';
import type { BankMovement, Credit, FormerReading } from './types';

export interface FoundCredit {
  row: DataRow;
  movement: BankMovement;
  isNewestFirst: boolean;
}

/** Keeps a new record off a fingerprint that release 1.0.0 may have given to another row. */
const PAST_FORMER_OCCURRENCES = 100_000;

/** What release 1.0.0 took from a row: only its own cells, under those roles. */
function formerWording({ cells }: DataRow, roles: ColumnRole[], order: DayOrder) {
  const cellOf = (role: ColumnRole) => cells[roles.indexOf(role)] ?? '';
  const day = readBankDay(cellOf('day'), order);
  const amount = amountIn(cellOf('amount'));
  const reference = referenceIn(String(cellOf('reference')));
  if (!day || !amount || amount < 0 || reference === null) return null;
  const text = cells
    .filter((cell, at) => cell !== '' && (roles[at] === 'text' || roles[at] === 'payer'))
    .join(' · ');
  return {
    day,
    amount,
    reference: cut(reference, MAX_LENGTHS.reference),
    text: cut(text, MAX_LENGTHS.text),
  };
}

type Wording = Omit<BankMovement, 'payer'>;
type Way = (found: FoundCredit, order: DayOrder) => Wording | null;

const underRoles =
  (choice: number): Way =>
  ({ row }, order) => {
    const roles = row.header.formerRoles[choice];
    return roles ? formerWording(row, roles, order) : null;
  };

/** Release 1.0.0 dated these cells by UTC, so they were the equals of the next day's rows. */
const withEveningsLate =
  (way: Way): Way =>
  (found, order) => {
    const { eveningCells, header } = found.row;
    const wording = way(found, order);
    const isLate = eveningCells?.includes(header.formerRoles[0]?.indexOf('day') ?? -1);
    return wording && isLate ? { ...wording, day: addDays(wording.day, 1) } : wording;
  };

const withHolder =
  (change: (own?: AccountHolder) => AccountHolder | undefined): Way =>
  ({ row, movement: { day, amount, reference } }) => {
    const text = descriptionOf({ ...row, header: { ...row.header, own: change(row.header.own) } });
    return { day, amount, reference, text: cut(text, MAX_LENGTHS.text) };
  };

/** The other ways in which a row may have been read when it was used. */
const WAYS: Way[] = [
  withEveningsLate(underRoles(0)),
  underRoles(0),
  underRoles(1),
  // Release 1.0.0 put the day first in a file of one day. With no reference, that may be another credit.
  (found, order) =>
    order === 'month-first' && found.movement.reference ? underRoles(0)(found, 'day-first') : null,
  // And it could count a workbook's days from 1900 when they ran from 1904.
  (found, order) => {
    const wording = found.row.countsFrom1904 ? underRoles(0)(found, order) : null;
    return wording && { ...wording, day: addDays(wording.day, -DAYS_FROM_1900_TO_1904) };
  },
  // One download may show that what its rows repeat is the account's own, and another may not.
  withHolder(() => undefined),
  withHolder((own) => own && { ...own, columns: own.candidates }),
];

const payerOf = ({ text, payer }: BankMovement) =>
  cuilsIn(text)[0] ?? cut(payer, FORMER_LIMITS.payerLength).trim();

/** The rows that were equal when read that way, for each wording that we no longer read the same. */
function changedGroups(found: readonly FoundCredit[], order: DayOrder, way: Way) {
  type Member = FoundCredit & { at: number; wording: Wording };
  const groups = new Map<string, Member[]>();
  found.forEach((each, at) => {
    const wording = way(each, order);
    if (!wording) return;
    const key = textKey(wording);
    const group = groups.get(key) ?? [];
    group.push({ ...each, at, wording });
    groups.set(key, group);
  });
  return [...groups].filter(([key, group]) =>
    group.some(({ movement }) => textKey(movement) !== key),
  );
}

/** A file's credits, each with what tells it from its equals today and did so under release 1.0.0. */
export function numberCredits(found: readonly FoundCredit[], order: DayOrder) {
  const formerly = new Map<number, FormerReading[]>();
  const formerKeys = new Set<string>();
  for (const way of WAYS) {
    for (const [key, group] of changedGroups(found, order, way)) {
      if (formerKeys.has(key)) continue;
      formerKeys.add(key);
      const payers = group.slice(0, FORMER_LIMITS.payers).map(({ movement }) => payerOf(movement));
      group.forEach(({ at, wording, isNewestFirst }, place) => {
        const reading = { ...wording, occurrence: place + 1, payers, isNewestFirst };
        formerly.set(at, [...(formerly.get(at) ?? []), reading]);
      });
    }
  }
  const numbered = creditNumberer(found.map(({ movement }) => movement));
  return found.map(({ row, movement }, at): { line: number; credit: Credit } => {
    const credit = numbered(movement);
    const readings = formerly.get(at);
    if (!readings) return { line: row.line, credit };
    const shift = formerKeys.has(textKey(movement)) ? PAST_FORMER_OCCURRENCES : 0;
    const occurrence = credit.occurrence + shift;
    return { line: row.line, credit: { ...credit, occurrence, formerly: readings } };
  });
}
