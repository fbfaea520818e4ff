import type { Interval } from '../membership/types';
import { collections } from '../registry/collections';
import { firstDayOf, type Day, type Month } from '../shared/calendar/days';
import type { Filter, QueryShape } from '../shared/storage/query-shape';
import type { CommissionLine, InsuredRow, Producer } from './records';

const newestInsured = (producerId: string, ...where: Filter[]): QueryShape<InsuredRow> => ({
  from: collections.insured(producerId),
  where,
  orderBy: ['registeredAt', 'desc'],
});

const linesIn = (producerId: string, month: Month): QueryShape<CommissionLine> => ({
  from: collections.commissions(producerId),
  where: [
    ['paidOn', '>=', firstDayOf(month)],
    ['paidOn', '<=', `${month}-31`],
  ],
});

export const producerQueries = {
  pendingProducers: (): QueryShape<Producer> => ({
    from: collections.producers,
    where: [['status', '==', 'pending']],
    orderBy: ['lastName', 'asc'],
  }),
  producersWithKey: (key: string): QueryShape<Producer> => ({
    from: collections.producers,
    where: [['searchKeys', 'array-contains', key]],
  }),
  insuredOf: (producerId: string) => newestInsured(producerId),
  unpaidInsuredOf: (producerId: string) =>
    newestInsured(producerId, ['membership.hasPaid', '==', false]),
  insuredWithKey: (producerId: string, key: string) =>
    newestInsured(producerId, ['searchKeys', 'array-contains', key]),
  /** In no order: no index can order by words that it does not know. */
  insuredWithWords: (producerId: string, ...words: string[]): QueryShape<InsuredRow> => ({
    from: collections.insured(producerId),
    where: words.map((word) => [`searchWords.${word}`, '==', true]),
  }),
  /** In grace or suspended on a day, whether or not a job has run. The nearest to lapsing come first. */
  insuredOverdueOn: (producerId: string, day: Day): QueryShape<InsuredRow> => ({
    from: collections.insured(producerId),
    where: [
      ['overdue.through', '>=', day],
      ['overdue.from', '<=', day],
    ],
    orderBy: ['overdue.through', 'asc'],
  }),
  insuredFallingOverdue: (
    producerId: string,
    { from, through }: Interval,
  ): QueryShape<InsuredRow> => ({
    from: collections.insured(producerId),
    where: [
      ['overdue.from', '>=', from],
      ['overdue.from', '<=', through],
    ],
    orderBy: ['overdue.from', 'asc'],
  }),
  commissionLinesIn: (producerId: string, month: Month): QueryShape<CommissionLine> => ({
    ...linesIn(producerId, month),
    orderBy: ['paidOn', 'desc'],
  }),
  collectedIn: (producerId: string, month: Month) => ({
    ...linesIn(producerId, month),
    sum: 'amount',
  }),
  commissionIn: (producerId: string, month: Month) => ({
    ...linesIn(producerId, month),
    sum: 'commission',
  }),
  latestCommissionLines: (producerId: string): QueryShape<CommissionLine> => ({
    from: collections.commissions(producerId),
    where: [],
    orderBy: ['recordedAt', 'desc'],
  }),
};
