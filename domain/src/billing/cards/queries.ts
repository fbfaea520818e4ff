import type { DueMark } from '../../shared/storage/due-mark';
import { dueBefore, shape } from '../../shared/storage/query-shape';
import { cardCollections, type DebitRequest } from './records';

const { notices, subscriptions } = cardCollections;

export const cardQueries = {
  dueNotices: (now: DueMark) => dueBefore(notices, 'due', now),
  dueSubscriptions: (now: DueMark) => dueBefore(subscriptions, 'syncDue', now),
  dueDebitRequests: (request: DebitRequest, now: DueMark) =>
    shape(
      subscriptions,
      [
        ['request', '==', request],
        ['syncDue', '<', now],
      ],
      ['syncDue', 'asc'],
    ),
};
