import { NO_REFERENCE } from '../../billing/transfers/bank-reference';
import { TRANSFER_STATUSES, type TransferStatus } from '../../billing/transfers/records';
import type { Day } from '../../shared/calendar/days';
import { accept, reject, type Reading } from '../../shared/reading';
import { email } from '../../shared/schema/fields';
import { readAmount } from '../../shared/tables/read-amount';
import type { DayOrder } from '../../shared/tables/read-bank-day';
import { digitsIn, quoted, rawTextOf, textIn } from './cells';
import { PENDING_COLUMNS, squash } from './columns';
import { importedTransferSchema, type ImportedTransfer } from './operations';
import { dayRulesFor } from './read-day';
import { readTable } from './read-table';
import { RowCheck } from './row-check';

/** What the pending list says of one address. */
interface Claims {
  place: string;
  waiting: ImportedTransfer[];
  /** Its latest transfer was rejected, which left the charge date standing all the same. */
  endsRejected: boolean;
  problems: string[];
}

export interface PendingList {
  byEmail: Map<string, Claims>;
  warnings: string[];
}

type Check = RowCheck<keyof typeof PENDING_COLUMNS>;

function statusIn(check: Check): TransferStatus {
  const text = squash(textIn(check.cells.status)).replace(/o$/, 'a');
  const status = TRANSFER_STATUSES.find((each) => each === text);
  if (text && !status) check.refuse('status', `Use ${TRANSFER_STATUSES.join(', ')}`);
  return status ?? 'pendiente';
}

function draftTransfer(check: Check) {
  const { amount: cell, bankReference } = check.cells;
  const amount = readAmount(typeof cell === 'number' ? cell : digitsIn(cell));
  if (!amount.ok)
    check.refuse('amount', 'No se lee como un monto. Escríbalo como 49000 o 49.000,00');
  return {
    bankReference: digitsIn(bankReference) || NO_REFERENCE,
    amount: amount.ok ? amount.value : undefined,
    paidOn: check.day('paidOn', 'typed'),
  };
}

const isSame = (a: ImportedTransfer, b: ImportedTransfer) =>
  a.bankReference === b.bankReference && a.amount === b.amount && a.paidOn === b.paidOn;

/** The previous system's transfers, by address. One of nobody's could be anybody's, so it stops all. */
export async function readPending(
  bytes: Uint8Array,
  order: DayOrder | undefined,
  today: Day,
): Promise<Reading<PendingList, string>> {
  const table = await readTable(bytes, PENDING_COLUMNS);
  if (!table.ok) return table;
  const { entries } = table.value;
  const dates = entries.map(({ place, cells }) => ({ place, cell: cells.paidOn }));
  const { rules, warning } = dayRulesFor(dates, order, today);
  const [schema, addressSchema] = [importedTransferSchema(today), email()];
  const byEmail = new Map<string, Claims>();
  const lastVerdictOn = new Map<string, Day>();

  for (const { place, cells, damage } of entries) {
    const address = rawTextOf(cells.email).toLowerCase();
    if (damage || !addressSchema.isValidSync(address)) {
      const cause = damage ?? `El correo ${quoted(address)} no es válido`;
      return reject(`${place}: ${cause}. Corríjalo: sin eso no se sabe quién debe quedar impago.`);
    }
    const claims = byEmail.get(address) ?? {
      place,
      waiting: [],
      endsRejected: false,
      problems: [],
    };
    byEmail.set(address, claims);
    const check = new RowCheck(PENDING_COLUMNS, cells, rules);
    const status = statusIn(check);
    if (status === 'pendiente') {
      const transfer = check.parse(schema, draftTransfer(check));
      if (transfer && !claims.waiting.some((each) => isSame(each, transfer)))
        claims.waiting.push(transfer);
    } else {
      const paidOn = check.day('paidOn', 'typed');
      if (paidOn >= (lastVerdictOn.get(address) ?? '')) {
        lastVerdictOn.set(address, paidOn);
        claims.endsRejected = status === 'rechazada';
      }
    }
    claims.problems.push(...check.problems.map((cause) => `Pendientes, ${place}: ${cause}`));
  }
  for (const { waiting } of byEmail.values())
    waiting.sort((a, b) => a.paidOn.localeCompare(b.paidOn));
  return accept({ byEmail, warnings: warning ? [`Pendientes: ${warning}`] : [] });
}
