import type { DueMark } from '../../shared/storage/due-mark';
import { dueBefore, shape } from '../../shared/storage/query-shape';
import { cardCollections, type DebitRequest } from './records';
import { AWAITING_VERDICT } from './chargeback-verdict';

const { cardPayments, notices, subscriptions } = cardCollections;

export const cardQueries = {
  paymentsAwaitingVerdict: () => shape(cardPayments, [['raised', 'in', AWAITING_VERDICT]]),
  noticesSetAside: () => shape(notices, [['due', '==', null]]),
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
