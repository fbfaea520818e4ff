import type { PlanId } from '../../catalogue/plans';
import type { Month } from '../../shared/calendar/days';
import { pinned, shape, type Filter } from '../../shared/storage/query-shape';
import type { Account } from '../journal/accounts';
import { journalCollections, type JournalEntry } from '../journal/records';
import type { PaymentMethod } from '../ledger/records';
import { accountingCollections } from './records';

/** One row of a breakdown. Null is for the entries that have no method, plan or producer. */
export type Group =
  | { method: PaymentMethod | null }
  | { planId: PlanId | null }
  | { producerId: string | null };

const entriesWhere = (month: Month, filters: Filter<JournalEntry>[]) =>
  shape(journalCollections.journal, [['month', '==', month], ...filters], ['day', 'asc']);

export const accountingQueries = {
  /** The entries that add up to one figure of a month. */
  entriesBehind: (month: Month, accounts: Account[], group: Group | null) =>
    entriesWhere(month, [
      ['accounts', 'array-contains-any', accounts],
      ...(Object.entries(group ?? {}).map(([field, value]) => [
        field,
        '==',
        value,
      ]) as Filter<JournalEntry>[]),
    ]),
  lateEntriesOf: (month: Month) => entriesWhere(month, pinned({ isLate: true })),
  dueClosings: () => shape(accountingCollections.dueClosings, []),
};
