import { cuilsIn } from '@cobijo/domain/billing/bank-statements/clues';
import { describeBalance } from '@cobijo/domain/billing/bank-statements/describe-balance';
import { MAX_STATEMENT_BYTES, TOO_LARGE } from '@cobijo/domain/billing/bank-statements/limits';
import { readFile } from '@cobijo/domain/billing/bank-statements/read-file';
import type { StatementReading } from '@cobijo/domain/billing/bank-statements/read-statement';
import { dayOf } from '@cobijo/domain/shared/calendar/days';
import { DAY_ORDERS } from '../../import/arguments';
import { parseFlags } from '../flags';
import { readNamedFile } from '../named-file';
import { LauncherError } from '../output';

const USAGE = 'npm run -s statement -- FILE [--dates dmy|mdy] [--debits]';

function causeOf(reading: Exclude<StatementReading, { status: 'read' }>): string {
  switch (reading.status) {
    case 'refused':
      return reading.message;
    case 'unclear-days':
      return `La línea ${reading.line} dice «${reading.example}», y no se sabe si las fechas empiezan por el día o por el mes. Indique --dates dmy o --dates mdy.`;
    case 'unknown-layout':
      return `No reconocemos la fecha, el importe y la descripción entre los títulos de la línea ${reading.columns.line}: ${reading.columns.names.join(', ')}. En Conciliación puede indicar qué hay en cada columna.`;
  }
}

/** Prints the reading of a bank's file as JSON, and nothing else, on stdout. */
export async function printStatement(args: string[]): Promise<number> {
  const { values, positionals } = parseFlags(USAGE, {
    args,
    options: { dates: { type: 'string' }, debits: { type: 'boolean' } },
    allowPositionals: true,
  });
  const [file, ...extra] = positionals;
  const dayOrder = [...DAY_ORDERS].find(([name]) => name === values.dates)?.[1];
  if (!file || extra.length > 0 || (values.dates !== undefined && !dayOrder))
    throw new LauncherError(`Usage: ${USAGE}`);

  const bytes = await readNamedFile(file, MAX_STATEMENT_BYTES, TOO_LARGE);
  const reading = await readFile(bytes, {
    layouts: [],
    dayOrder,
    today: dayOf(new Date()),
    withDebits: values.debits,
  });
  if (reading.status !== 'read') throw new LauncherError(causeOf(reading));

  const { debits, unreadable, balance, outgoing } = reading.statement;
  const credits = reading.statement.credits.map(
    ({ credit: { day, amount, payer, text, reference } }) => ({
      day,
      amount,
      payer,
      cuil: cuilsIn(text)[0] ?? '',
      reference,
    }),
  );
  const listed = outgoing && {
    outgoing: outgoing.debits.map(({ debit: { day, amount, text, reference } }) => ({
      day,
      amount,
      cuil: cuilsIn(text)[0] ?? '',
      reference,
    })),
    unreadableDebits: outgoing.unreadable,
  };
  console.log(JSON.stringify({ credits, debits, unreadable, ...listed }, null, 2));
  console.error(describeBalance(balance));
  return 0;
}
