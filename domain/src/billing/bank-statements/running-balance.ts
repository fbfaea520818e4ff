import type { Day } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import type { BalanceCheck } from './types';

export interface BalanceStep {
  line: number;
  day: Day | null;
  change: Centavos;
  /** Null where the bank leaves it blank, as some do on all but a day's last row. */
  balance: Centavos | null;
}

export interface BalanceTable {
  opening?: BalanceStep;
  movements: BalanceStep[];
  closing?: BalanceStep;
}

function follow(steps: readonly BalanceStep[]) {
  const breaks: BalanceCheck[] = [];
  const lowering: number[] = [];
  let comparisons = 0;
  let expected: Centavos | null = null;
  for (const { line, change, balance } of steps) {
    if (expected !== null) expected += change;
    if (balance === null) continue;
    if (expected !== null) comparisons += 1;
    if (expected !== null && expected !== balance)
      breaks.push({ status: 'breaks', line, expected, found: balance });
    if (change > 0 && expected === balance + 2 * change) lowering.push(line);
    expected = balance;
  }
  return { breaks, comparisons, lowering };
}

const byDay = (steps: readonly BalanceStep[]) =>
  steps.toSorted((a, b) => (a.day ?? '').localeCompare(b.day ?? ''));

/**
 * Follows a table's balance in the order that explains it best. Banks list oldest first or newest
 * first, and some do one with the days and the other within each day.
 */
export function checkBalance({ opening, movements, closing }: BalanceTable) {
  const days = movements.flatMap(({ day }) => day ?? []);
  const datesFall = (days[0] ?? '') > (days.at(-1) ?? '');
  const inOrder = (isNewestFirst: boolean) => (isNewestFirst ? movements.toReversed() : movements);
  const sorted = datesFall ? days.toSorted().reverse() : days.toSorted();
  const hasPlainOrder = days[0] !== days.at(-1) && sorted.join() === days.join();
  const orders = [
    { isNewestFirst: datesFall, steps: inOrder(datesFall) },
    { isNewestFirst: !datesFall, steps: byDay(inOrder(!datesFall)) },
    // A backdated movement leaves the dates out of order, and the balance in order.
    ...(hasPlainOrder ? [] : [{ isNewestFirst: !datesFall, steps: inOrder(!datesFall) }]),
    { isNewestFirst: datesFall, steps: byDay(inOrder(datesFall)) },
  ];
  const { isNewestFirst, breaks, comparisons, lowering } = orders
    .map((order) => ({
      ...order,
      ...follow([opening ?? [], order.steps, closing ?? []].flat()),
    }))
    .reduce((best, each) => (each.breaks.length < best.breaks.length ? each : best));
  // Santander writes a zero on every row of the day that has not closed.
  const isBlank = movements.every(({ balance }) => balance === 0) && breaks.length > 0;
  const check: BalanceCheck =
    isBlank || comparisons === 0 ? { status: 'absent' } : (breaks[0] ?? { status: 'adds-up' });
  // `lowering` has the lines that read as credits, and took just that much from the balance.
  return { check, isNewestFirst, lowering: new Set(lowering) };
}

/** What a file's tables say together. */
export const overallCheck = (checks: readonly BalanceCheck[]): BalanceCheck =>
  checks.find(({ status }) => status === 'breaks') ??
  checks.find(({ status }) => status === 'adds-up') ?? { status: 'absent' };
