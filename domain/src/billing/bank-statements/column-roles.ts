export const COLUMN_ROLES = [
  'ignored',
  'day',
  'amount',
  'debit',
  'balance',
  'direction',
  'currency',
  'reference',
  'payer',
  'text',
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];
