import { parseFlags } from '../launcher/flags';
import { LauncherError } from '../launcher/output';

const USAGE =
  'npm run import -- FILE [--pending FILE] [--apply] [--invite] [--dates dmy|mdy] [--project ID]';

export const DAY_ORDERS = new Map([
  ['dmy', 'day-first'],
  ['mdy', 'month-first'],
] as const);

export function parseImportArguments(args: string[]) {
  const { values, positionals } = parseFlags(USAGE, {
    args,
    options: {
      pending: { type: 'string' },
      apply: { type: 'boolean', default: false },
      invite: { type: 'boolean', default: false },
      dates: { type: 'string' },
      project: { type: 'string' },
    },
    allowPositionals: true,
  });
  const [file, ...extra] = positionals;
  const dayOrder = [...DAY_ORDERS].find(([name]) => name === values.dates)?.[1];
  const isWrong =
    extra.length > 0 || Object.values(values).includes('') || (values.dates && !dayOrder);
  if (!file || isWrong) throw new LauncherError(`Usage: ${USAGE}`);
  return { ...values, file, dayOrder };
}
