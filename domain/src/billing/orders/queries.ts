import type { DueMark } from '../../shared/storage/due-mark';
import { dueBefore } from '../../shared/storage/query-shape';
import { orderCollections } from './records';

const { orders } = orderCollections;

export const orderQueries = {
  dueOrders: (now: DueMark) => dueBefore(orders, 'syncDue', now),
};
