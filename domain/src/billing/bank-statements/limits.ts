export const MAX_STATEMENT_MEGABYTES = 10;
export const MAX_STATEMENT_BYTES = MAX_STATEMENT_MEGABYTES * 1024 * 1024;
export const MAX_STATEMENT_ROWS = 50_000;
export const MAX_COLUMNS = 100;
export const MAX_COLUMN_NAME_LENGTH = 60;

/** With these lengths, a call of this many credits stays under the limit on its size. */
export const MAX_LENGTHS = { text: 500, payer: 80, reference: 40 } as const;
export const CREDITS_PER_MATCH = 100;

/** Credits that carry their former readings are longer, and then fewer fit in a call. */
export const MAX_MATCH_BYTES = 240 * 1024;
export const FORMER_LIMITS = { readings: 8, payers: 30, payerLength: 30 } as const;

/** Each row is a transaction of its own, and a call must end well within its time. */
export const ROWS_PER_APPROVAL = 10;

export const TOO_LARGE = `El archivo supera el límite de ${MAX_STATEMENT_MEGABYTES} MB. Descargue del banco un período más corto.`;
export const TOO_MANY_ROWS =
  'El archivo supera el límite de 50.000 filas. Descargue del banco un período más corto.';

export const MAX_PROSPECTS = 8;
export const MAX_LAYOUTS = 50;
