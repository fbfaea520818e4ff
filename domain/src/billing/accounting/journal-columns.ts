import { PLANS } from '../../catalogue/plans';
import type { Column } from '../../shared/tables/columns';
import { ACCOUNT_NAMES } from '../journal/accounts';
import { ENTRY_KIND_NAMES, type JournalEntry, type JournalLine } from '../journal/records';
import { PAYMENT_METHOD_NAMES } from '../ledger/records';

type Row = JournalEntry & JournalLine;

export const journalRowsOf = (entry: JournalEntry): Row[] =>
  entry.lines.map((line) => ({ ...entry, ...line }));

/**
 * Every cell comes from the entry, which never changes, so a closed month's file does not either.
 * A claim's entry names nobody, and no entry says why a policy ended.
 */
export const JOURNAL_COLUMNS: Column<Row>[] = [
  { heading: 'Mes contable', width: 13, valueOf: ({ month }) => month },
  { heading: 'Fecha', width: 12, kind: 'day', valueOf: ({ day }) => day },
  { heading: 'Asiento', width: 36, valueOf: ({ id }) => id },
  { heading: 'Tipo', width: 30, valueOf: ({ kind }) => ENTRY_KIND_NAMES[kind] },
  { heading: 'Cuenta', width: 34, valueOf: ({ account }) => ACCOUNT_NAMES[account] },
  {
    heading: 'Debe',
    width: 16,
    kind: 'money',
    isTotalled: true,
    valueOf: ({ amount }) => (amount > 0 ? amount : null),
  },
  {
    heading: 'Haber',
    width: 16,
    kind: 'money',
    isTotalled: true,
    valueOf: ({ amount }) => (amount < 0 ? 0 - amount : null),
  },
  { heading: 'Referencia', width: 20, valueOf: ({ reference }) => reference },
  { heading: 'Titular', width: 28, valueOf: ({ name }) => name },
  {
    heading: 'Medio de pago',
    width: 28,
    valueOf: ({ method }) => method && PAYMENT_METHOD_NAMES[method],
  },
  { heading: 'Plan', width: 20, valueOf: ({ planId }) => planId && PLANS[planId].title },
  { heading: 'Productor', width: 28, valueOf: ({ producerName }) => producerName },
  { heading: 'Tardío, corresponde a', width: 21, valueOf: ({ belongsTo }) => belongsTo },
];
