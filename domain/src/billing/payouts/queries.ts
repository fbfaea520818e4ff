import type { Day } from '../../shared/calendar/days';
import { ofMember, shape } from '../../shared/storage/query-shape';
import { payoutCollections } from './records';

const { payouts, payoutBatches } = payoutCollections;

export const payoutQueries = {
  duePayouts: () => shape(payouts, [['status', '==', 'due']], ['dueOn', 'asc']),
  paidPayouts: () => shape(payouts, [['status', '==', 'paid']], ['closedAt', 'desc']),
  payoutsPaidBetween: (from: Day, through: Day) =>
    shape(
      payouts,
      [
        ['payment.paidOn', '>=', from],
        ['payment.paidOn', '<=', through],
      ],
      ['payment.paidOn', 'desc'],
    ),
  overpaidPayouts: () => shape(payouts, [['excess.status', '==', 'open']]),
  payoutsInBatch: (batchId: string) => shape(payouts, [['filed.batchId', '==', batchId]]),
  dueRefundsOf: (memberId: string) =>
    shape(payouts, [ofMember(memberId), ['source.kind', '==', 'refund'], ['status', '==', 'due']]),
  payoutBatches: () => shape(payoutBatches, [], ['createdAt', 'desc']),
};
