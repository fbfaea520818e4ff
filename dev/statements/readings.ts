import { cuilsIn } from '@cobijo/domain/billing/bank-statements/clues';
import { readFile } from '@cobijo/domain/billing/bank-statements/read-file';
import type { ReadingOptions } from '@cobijo/domain/billing/bank-statements/read-statement';

type File = string | Uint8Array;

/** The credits of the sample files, as `summaryOf` spells them. */
export const ANA = '2026-11-16 4900000 ANA PAZ 27992345697';
export const TOMAS = '2026-11-17 4900000 TOMAS MUÑOZ 20991234587';

export const lines = (...rows: string[]) => rows.join('\n');

export const readingOf = (file: File, options: Partial<ReadingOptions> = {}) =>
  readFile(typeof file === 'string' ? Buffer.from(file) : file, { layouts: [], ...options });

export async function statementIn(file: File, options?: Partial<ReadingOptions>) {
  const reading = await readingOf(file, options);
  if (reading.status !== 'read') throw new Error(JSON.stringify(reading));
  return reading.statement;
}

/** A file's reading in a form that a table of cases can spell out. */
export async function summaryOf(file: File, options?: Partial<ReadingOptions>) {
  const { credits, debits, unreadable, balance } = await statementIn(file, options);
  return {
    credits: credits.map(({ credit: { day, amount, payer, text, reference } }) =>
      [day, amount, payer, ...cuilsIn(text), reference && `#${reference}`]
        .filter(Boolean)
        .join(' '),
    ),
    debits,
    unreadable,
    balance: balance.status,
  };
}
