import type { Day } from '../../shared/calendar/days';
import { importedMemberSchema, type ImportedMember } from './operations';
import { accept, reject, type Reading } from '../../shared/reading';
import type { DayOrder } from '../../shared/tables/read-bank-day';
import { quoted, textIn } from './cells';
import { MEMBER_COLUMNS, squash } from './columns';
import { dayRulesFor, swappedDatesWarning, type DayRules } from './read-day';
import { draftMember, reviewMember, saysPaid, type MemberField } from './read-member';
import { readPending, type PendingList } from './read-pending';
import { readTable, type Entry, type Table } from './read-table';
import { RowCheck } from './row-check';

export interface ImportRow {
  place: string;
  email: string;
  /** Null when there are problems. */
  member: ImportedMember | null;
  problems: string[];
  warnings: string[];
}

export interface ImportFile {
  rows: ImportRow[];
  /** About the file as a whole. */
  warnings: string[];
}

export interface ImportOptions {
  today: Day;
  pending?: Uint8Array;
  dayOrder?: DayOrder;
}

const DATE_FIELDS = ['birthDate', 'chargeDate', 'enteredOn'] as const;
const MAX_LISTED = 10;

const NO_PENDING_LIST =
  'Falta --pending. El sistema anterior fijaba la fecha de cobro antes de aprobar la transferencia: sin su lista de pendientes, quien no pagó entra con cobertura.';

const RELATIVE =
  'Es un familiar, y solo se importan titulares. El titular puede sumarlo desde su cuenta.';

const listed = (items: string[]) =>
  items.slice(0, MAX_LISTED).join(', ') +
  (items.length > MAX_LISTED ? ` y ${items.length - MAX_LISTED} más` : '');

function rowReader(rules: DayRules, pending: PendingList | null) {
  const schema = importedMemberSchema(rules.today);
  return ({ place, cells, damage }: Entry<MemberField>): ImportRow => {
    const email = textIn(cells.email).toLowerCase();
    if (damage) return { place, email, member: null, problems: [`${damage}.`], warnings: [] };
    // A relative's row carries the holder's address, and must not be taken for a rival of theirs.
    if (!['', 'titular'].includes(squash(textIn(cells.relation))))
      return { place, email: '', member: null, problems: [RELATIVE], warnings: [] };
    const check = new RowCheck(MEMBER_COLUMNS, cells, rules);
    const claims = pending?.byEmail.get(email);
    const draft = draftMember(check);
    const transfers = claims?.waiting ?? [];
    const isRejected = !!claims?.endsRejected && !saysPaid(check);
    const isUnpaid = draft.isUnpaid || isRejected || transfers.length > 0;
    const member = check.parse(schema, { ...draft, isUnpaid, transfers });
    if (member) reviewMember(check, member);
    if (member?.planId && isUnpaid && transfers.length === 0) {
      const cause = isRejected ? 'Su última transferencia fue rechazada' : 'Su estado es impago';
      check.warnings.push(`${cause}: entra sin cobertura.`);
    }
    const problems = [...check.problems, ...(claims?.problems ?? [])];
    return problems.length > 0
      ? { place, email, member: null, problems, warnings: [] }
      : { place, email, member, problems, warnings: check.warnings };
  };
}

/** A row that is repeated exactly counts once. */
function withoutRepeats(rows: ImportRow[]): ImportRow[] {
  const firsts = new Map<string, ImportRow>();
  return rows.filter((row) => {
    if (!row.member) return true;
    const key = JSON.stringify(Object.entries(row.member).sort(([a], [b]) => a.localeCompare(b)));
    const first = firsts.get(key);
    if (first) first.warnings.push(`Se repite igual en ${row.place}, que se omite.`);
    else firsts.set(key, row);
    return !first;
  });
}

/** Of rows that share an address or a CUIL and differ, none is taken for the right one. */
function refuseRivals(rows: ImportRow[]): ImportRow[] {
  const keysOf = ({ email, member }: ImportRow) =>
    Object.entries({ correo: email, CUIL: member?.cuil }).filter(([, value]) => value);
  const holders = new Map<string, ImportRow[]>();
  for (const row of rows) {
    // Two holders are enough to name a rival of any row.
    for (const key of keysOf(row).map(String))
      holders.set(key, [...(holders.get(key) ?? []), row].slice(0, 2));
  }
  return rows.map((row) => {
    const problems = keysOf(row).flatMap((key) => {
      const rival = holders.get(String(key))?.find((each) => each !== row);
      return rival ? [`El ${key[0]} se repite con otros datos en ${rival.place}. Deje uno.`] : [];
    });
    return row.member && problems.length > 0
      ? { ...row, member: null, problems, warnings: [] }
      : row;
  });
}

function transfersOfNobody({ byEmail }: PendingList, rows: ImportRow[]): ImportRow[] {
  const known = new Set(rows.map(({ email }) => email));
  return [...byEmail]
    .filter(
      ([email, { waiting, problems }]) => !known.has(email) && waiting.length + problems.length > 0,
    )
    .map(([email, { place }]) => ({
      place: `pendientes, ${place}`,
      email,
      member: null,
      problems: [
        'Ese correo no está en la nómina. Agregue su fila para no perder la transferencia.',
      ],
      warnings: [],
    }));
}

function warningsOf({ entries, ignoredHeadings, remarks }: Table<MemberField>) {
  return [
    ignoredHeadings.length > 0 &&
      `Columnas que no se usan: ${listed(ignoredHeadings.map(quoted))}.`,
    remarks.length > 0 && `Sin datos de un titular, y se omite: ${listed(remarks)}.`,
    entries[0]?.cells.billing === undefined &&
      'No hay columna facturacion: todos los planes se renovarán por mes.',
  ];
}

/** The enrolment export in, each row ready to import or with its causes out. It never throws. */
export async function readImport(
  bytes: Uint8Array,
  { today, pending: pendingBytes, dayOrder }: ImportOptions,
): Promise<Reading<ImportFile, string>> {
  const table = await readTable(bytes, MEMBER_COLUMNS);
  if (!table.ok) return reject(`Nómina: ${table.error}`);
  const { entries } = table.value;
  if (entries.length === 0) return reject('Nómina: No tiene ningún titular.');
  const reading = pendingBytes && (await readPending(pendingBytes, dayOrder, today));
  if (reading && !reading.ok) return reject(`Pendientes: ${reading.error}`);
  const pending = reading?.value ?? null;

  const dates = entries.flatMap(({ place, cells }) =>
    DATE_FIELDS.map((field) => ({ place, cell: cells[field] })),
  );
  const { rules, warning } = dayRulesFor(dates, dayOrder, today);
  const rows = refuseRivals(withoutRepeats(entries.map(rowReader(rules, pending))));
  const warnings = [
    ...warningsOf(table.value),
    warning,
    swappedDatesWarning(dates),
    ...(pending?.warnings ?? [NO_PENDING_LIST]),
  ];
  return accept({
    rows: [...rows, ...(pending ? transfersOfNobody(pending, rows) : [])],
    warnings: warnings.filter((each) => typeof each === 'string'),
  });
}
