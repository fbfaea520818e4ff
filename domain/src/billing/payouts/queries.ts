import { shape } from '../../shared/storage/query-shape';
import { payoutCollections } from './records';

const { payouts } = payoutCollections;

export const payoutQueries = {
  duePayouts: () => shape(payouts, [['status', '==', 'due']], ['dueOn', 'asc']),
  paidPayouts: () => shape(payouts, [['status', '==', 'paid']], ['closedAt', 'desc']),
};
