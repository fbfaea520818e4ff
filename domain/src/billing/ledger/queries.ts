import type { Day, Month } from '../../shared/calendar/days';
import { shape, ofMember, summed, inMonth } from '../../shared/storage/query-shape';
import { ledgerCollections } from './records';

const { ledger, partialRefunds } = ledgerCollections;

export const ledgerQueries = {
  ledgerOf: (memberId: string) => shape(ledger, [ofMember(memberId)], ['recordedAt', 'desc']),
  partialRefundsOf: (memberId: string) => shape(partialRefunds, [ofMember(memberId)]),
  ledgersSince: (memberIds: string[], day: Day) =>
    shape(ledger, [
      ['memberId', 'in', memberIds],
      ['paidOn', '>=', day],
    ]),
  /** Only until the journal has all the history. Net, since a reversal is negative. */
  takingsIn: (month: Month) => summed(shape(ledger, inMonth('paidOn', month)), 'amount'),
};
