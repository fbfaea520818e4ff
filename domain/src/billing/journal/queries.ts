import type { Day, Month } from '../../shared/calendar/days';
import { pinned, shape, type Filter } from '../../shared/storage/query-shape';
import { journalCollections, type JournalEntry } from './records';
import { heldPaymentCollections } from '../held-payments/records';
import { ledgerCollections } from '../ledger/records';
import { cardCollections } from '../cards/records';
import { payoutCollections } from '../payouts/records';

const { journal, monthTotals, accountTotals, producerTotals, closedMonths } = journalCollections;

const { ledger } = ledgerCollections;
const { heldPayments } = heldPaymentCollections;
const { payouts } = payoutCollections;
const { notices } = cardCollections;

const inBookedMonth = (month: Month): Filter<JournalEntry> => ['month', '==', month];

export const journalQueries = {
  /** In the order of the export: by day, and then by id. */
  journalOf: (month: Month) => shape(journal, [inBookedMonth(month)], ['day', 'asc']),
  journalAfter: (month: Month) => shape(journal, [['month', '>', month]], ['month', 'asc']),
  journalOfMember: (memberId: string) => shape(journal, pinned({ memberId }), ['day', 'desc']),
  journalOfSource: (sourceId: string) => shape(journal, pinned({ sourceId })),
  /** At most `TOTALS_SHARDS` documents, for `addTotals`. */
  monthShards: (month: Month) => shape(monthTotals, pinned({ month })),
  /** At most `TOTALS_SHARDS` documents, for `movementIn` and `balancesAfter`. */
  accountShards: () => shape(accountTotals, []),
  producerTotalsIn: (month: Month) => shape(producerTotals, pinned({ month }), ['takings', 'desc']),
  totalsOfProducer: (producerId: string) =>
    shape(producerTotals, pinned({ producerId }), ['month', 'desc']),
  oldestLedgerEntries: () => shape(ledger, [['kind', '==', 'payment']], ['recordedAt', 'asc']),
  oldestHeldPayments: () => shape(heldPayments, [], ['heldAt', 'asc']),
  openHoldsPaidBy: (day: Day) =>
    shape(
      heldPayments,
      [
        ['status', '==', 'open'],
        ['paidOn', '<=', day],
      ],
      ['paidOn', 'asc'],
    ),
  payoutsDueBy: (day: Day) =>
    shape(
      payouts,
      [
        ['status', '==', 'due'],
        ['dueOn', '<=', day],
      ],
      ['dueOn', 'asc'],
    ),
  unappliedNotices: () => shape(notices, []),
  unfinishedClosings: () => shape(closedMonths, pinned({ isFinished: false })),
};
