import type { DueMark } from '../../shared/storage/due-mark';
import { dueBefore, shape } from '../../shared/storage/query-shape';
import { cardCollections, type DebitRequest } from './records';

const { cardPayments, notices, subscriptions } = cardCollections;

/** Stored values of `chargebackQuestion`. Release 1.0.0 left verdicts to an admin too, so those are still to be applied. */
const AWAITING_VERDICT = ['chargeback:in_process', 'chargeback:reimbursed', 'chargeback:settled'];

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
