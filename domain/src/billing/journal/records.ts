import type { PlanId } from '../../catalogue/plans';
import type { Day, Instant, Month } from '../../shared/calendar/days';
import type { Centavos, Rate } from '../../shared/money';
import { collection, type Path } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';
import type { PaymentMethod } from '../ledger/records';
import type { Account, Balances } from './accounts';
import type { Unqueried } from '../../shared/storage/field-path';
import type { JournalSource } from './stake';
import type { Billing } from '../../catalogue/prices';

export const ENTRY_KIND_NAMES = {
  premium: 'Premio cobrado',
  undone: 'Pago anulado',
  'day-corrected': 'Fecha de pago corregida',
  refund: 'Devolución',
  'partial-refund': 'Devolución parcial',
  chargeback: 'Contracargo',
  'chargeback-won': 'Contracargo ganado',
  'refund-owed': 'Reintegro a pagar',
  'refund-dropped': 'Reintegro sin efecto',
  'refund-paid': 'Reintegro pagado',
  held: 'Pago retenido',
  'held-returned': 'Pago retenido devuelto',
  'held-closed': 'Pago retenido cerrado',
  fee: 'Comisión de Mercado Pago',
  adjustment: 'Ajuste',
  'claim-paid': 'Siniestro pagado',
  'commission-paid': 'Comisiones pagadas',
  'remittance-paid': 'Rendición pagada',
  'payout-undone': 'Egreso deshecho o rechazado',
  settlement: 'Liquidación con la aseguradora',
  'cash-handed-in': 'Efectivo rendido por un productor',
  'cash-set-off': 'Efectivo compensado con comisiones',
  'paid-before-journal': 'Comisiones pagadas antes del libro diario',
} as const;
export type EntryKind = keyof typeof ENTRY_KIND_NAMES;

export interface JournalLine {
  account: Account;
  /** A debit is positive and a credit negative. An entry's lines add up to 0. */
  amount: Centavos;
}

/** Whether a premium came through a producer. */
type Sale = 'producer' | 'direct';

/** An event in balanced lines, before it has a month. */
export interface Posting {
  /** Names its source, so that nothing is booked twice. */
  id: string;
  kind: EntryKind;
  /** The day on which it happened. */
  day: Day;
  lines: JournalLine[];
  /** What it is about: a payment, by its first ledger id, a payout or a settlement. */
  sourceId: string;
  /** What people know the source by. For a claim, its number and nothing else. */
  reference: string;
  memberId: string | null;
  /** The member's. Null for a claim, and for money that is no member's. */
  name: string | null;
  method: PaymentMethod | null;
  planId: PlanId | null;
  billing?: Billing;
  producerId: string | null;
  commissionRate: Rate;
  /** It was worked out afterwards, from records older than the journal. */
  isMigrated?: true;
}

/** `journal/{id}`: append-only. An erasure replaces `name`, and nothing else ever changes. */
export interface JournalEntry extends Stored, Posting {
  /** The month that it is booked in. */
  month: Month;
  /** The month of its day, when that one was closed already. */
  belongsTo: Month | null;
  isLate: boolean;
  recordedAt: Instant;
  /** Those of its lines, for queries. */
  accounts: Account[];
  /** Null when it is about no member's payment. */
  sale: Sale | null;
  /** As it was when this was booked. */
  producerName: string | null;
}

export type Grouped<Key extends string> = Partial<Record<Key, Balances>> & Unqueried;

export interface MonthTotals {
  entries: number;
  lateEntries: number;
  accounts: Balances;
  /** The part of `accounts` that belongs to earlier months. */
  late: Balances;
  byKind: Grouped<EntryKind>;
  byMethod: Grouped<PaymentMethod>;
  byPlan: Grouped<PlanId>;
  bySale: Grouped<Sale>;
}

/** Running totals are spread over this many documents, so that payments do not queue on one. */
export const TOTALS_SHARDS = 4;

/** `monthTotals/{month}-{shard}`: a share of a month's totals. */
export interface MonthShard extends Stored, Partial<MonthTotals> {
  month: Month;
}

/** `accountTotals/{shard}`: a share of every month's movement by account, for charts and balances. */
export interface AccountShard extends Stored {
  months: Record<Month, Balances>;
}

/** `producerTotals/{month}-{producerId}` */
export interface ProducerTotals extends Stored {
  month: Month;
  producerId: string;
  producerName: string;
  takings: Centavos;
  commission: Centavos;
  /** The part of it that is older than the journal, which may or may not have been paid. */
  earlierCommission: Centavos;
  /** Premiums collected, less those that were undone. */
  payments: number;
  accounts: Balances;
}

export const producerTotalsIdOf = (month: Month, producerId: string) => `${month}-${producerId}`;

/** `books/state`. Every booking reads it and none writes it. */
export interface BooksState extends Stored {
  /** This month and all earlier ones are closed. */
  closedThrough: Month | null;
  /** `missing` while money from before the journal awaits `verify --repair`. */
  history: 'complete' | 'missing';
}

export const BOOKS_STATE_PATH: Path<BooksState> = 'books/state';

/** `closedMonths/{month}` */
export interface ClosedMonth extends Stored {
  month: Month;
  closedOn: Day;
  closedAt: Instant;
  closedBy: string;
  totals: MonthTotals;
  /** The closing steps that have finished, by name. */
  stepsDone: string[];
  /** Every step has. */
  isFinished: boolean;
}

export const journalCollections = {
  journal: collection<JournalEntry>('journal'),
  journalSources: collection<JournalSource>('journalSources'),
  monthTotals: collection<MonthShard>('monthTotals'),
  accountTotals: collection<AccountShard>('accountTotals'),
  producerTotals: collection<ProducerTotals>('producerTotals'),
  closedMonths: collection<ClosedMonth>('closedMonths'),
  books: collection<BooksState>('books'),
};
