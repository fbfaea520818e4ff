import { journalCollections } from '../../billing/journal/records';
import type { Month } from '../../shared/calendar/days';
import { shape, summed } from '../../shared/storage/query-shape';
import { producerCollections } from '../records';
import { producerPayCollections } from './records';

const { producerBalances, producerCash, producerStatements } = producerPayCollections;

const totalsAfter = (producerId: string, month: Month | null) =>
  shape(journalCollections.producerTotals, [
    ['producerId', '==', producerId],
    ['month', '>', month ?? ''],
  ]);

export const producerPayQueries = {
  commissionAfter: (producerId: string, month: Month | null) =>
    summed(totalsAfter(producerId, month), 'commission'),
  earlierCommissionAfter: (producerId: string, month: Month | null) =>
    summed(totalsAfter(producerId, month), 'earlierCommission'),
  /** By id, which nobody can change while a closing goes through them. */
  everyProducer: () => shape(producerCollections.producers, []),
  balancesHoldingCash: () => shape(producerBalances, [['cashHeld', '>', 0]]),
  balancesWithEarlier: () => shape(producerBalances, [['earlier.since', '>', '']]),
  balancesWithReceiptBook: () => shape(producerBalances, [['receiptBook', '>', 0]]),
  cashMovementsOf: (producerId: string) =>
    shape(producerCash(producerId), [], ['sequence', 'desc']),
  statementsOf: (producerId: string) =>
    shape(producerStatements(producerId), [], ['sequence', 'desc']),
};
