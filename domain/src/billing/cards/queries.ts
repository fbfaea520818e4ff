import type { DueMark } from '../../shared/storage/due-mark';
import { dueBefore } from '../../shared/storage/query-shape';
import { cardCollections } from './records';

const { notices, subscriptions } = cardCollections;

export const cardQueries = {
  dueNotices: (now: DueMark) => dueBefore(notices, 'due', now),
  dueSubscriptions: (now: DueMark) => dueBefore(subscriptions, 'syncDue', now),
};
