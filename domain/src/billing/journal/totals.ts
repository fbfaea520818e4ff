import type { Month } from '../../shared/calendar/days';
import { addBalances, debitIn, takingsOf, type Balances } from './accounts';
import { balancesOf } from './entry';
import type {
  AccountShard,
  EntryKind,
  Grouped,
  JournalEntry,
  MonthTotals,
  ProducerTotals,
} from './records';

function addGroups<Key extends string>(all: (Grouped<Key> | undefined)[]): Grouped<Key> {
  const keys = [...new Set(all.flatMap((each) => Object.keys(each ?? {}) as Key[]))].sort();
  const sums = keys.map((key) => [key, addBalances(...all.map((each) => each?.[key]))] as const);
  return Object.fromEntries(sums.filter(([, sum]) => Object.keys(sum).length > 0)) as Grouped<Key>;
}

/** Adds up a month's shards, or any other totals. What comes to 0 is left out. */
export const addTotals = (all: readonly Partial<MonthTotals>[]): MonthTotals => ({
  entries: all.reduce((sum, { entries = 0 }) => sum + entries, 0),
  lateEntries: all.reduce((sum, { lateEntries = 0 }) => sum + lateEntries, 0),
  accounts: addBalances(...all.map(({ accounts }) => accounts)),
  late: addBalances(...all.map(({ late }) => late)),
  byKind: addGroups(all.map(({ byKind }) => byKind)),
  byMethod: addGroups(all.map(({ byMethod }) => byMethod)),
  byPlan: addGroups(all.map(({ byPlan }) => byPlan)),
  bySale: addGroups(all.map(({ bySale }) => bySale)),
});

/** What one entry adds to its month. */
export function totalsOfEntry(entry: JournalEntry): MonthTotals {
  const accounts = balancesOf(entry);
  const under = (key: string | null) => (key ? { [key]: accounts } : {});
  return {
    entries: 1,
    lateEntries: Number(entry.isLate),
    accounts,
    late: entry.isLate ? accounts : {},
    byKind: under(entry.kind),
    byMethod: under(entry.method),
    byPlan: under(entry.planId),
    bySale: under(entry.sale),
  };
}

export type ProducerSums = Pick<
  ProducerTotals,
  'takings' | 'commission' | 'earlierCommission' | 'payments' | 'accounts'
>;

const PAYMENTS_IN: Partial<Record<EntryKind, number>> = {
  premium: 1,
  undone: -1,
  'day-corrected': -1,
};

/** What one entry adds to its producer's month. */
export function producerSumsOf(entry: JournalEntry): ProducerSums {
  const accounts = balancesOf(entry);
  return {
    takings: takingsOf(accounts),
    commission: debitIn(accounts, 'commissions'),
    earlierCommission: entry.isMigrated ? debitIn(accounts, 'commissions') : 0,
    payments: PAYMENTS_IN[entry.kind] ?? 0,
    accounts,
  };
}

/** What moved in one month, by account. */
export const movementIn = (shards: readonly AccountShard[], month: Month): Balances =>
  addBalances(...shards.map(({ months }) => months[month]));

/** The months that have an entry, oldest first. */
export const bookedMonths = (shards: readonly AccountShard[]): Month[] =>
  [...new Set(shards.flatMap(({ months }) => Object.keys(months)))].sort();

/** Each account's balance at the end of a month, counted from the first entry. */
export const balancesAfter = (shards: readonly AccountShard[], month: Month): Balances =>
  addBalances(
    ...bookedMonths(shards)
      .filter((each) => each <= month)
      .map((each) => movementIn(shards, each)),
  );
