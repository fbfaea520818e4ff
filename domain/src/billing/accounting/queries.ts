import type { PlanId } from '../../catalogue/plans';
import type { Month } from '../../shared/calendar/days';
import { pinned, shape, type Filter } from '../../shared/storage/query-shape';
import { journalCollections, type JournalEntry } from '../journal/records';
import type { PaymentMethod } from '../ledger/records';
import { accountsOf, type Measure } from './measures';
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
  entriesBehind: (month: Month, measure: Measure, group: Group | null) =>
    entriesWhere(month, [
      ['accounts', 'array-contains-any', accountsOf(measure)],
      ...(Object.entries(group ?? {}).map(([field, value]) => [
        field,
        '==',
        value,
      ]) as Filter<JournalEntry>[]),
    ]),
  lateEntriesOf: (month: Month) => entriesWhere(month, pinned({ isLate: true })),
  dueClosings: () => shape(accountingCollections.dueClosings, []),
};
