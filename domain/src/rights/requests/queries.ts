import { collections } from '../../registry/collections';
import type { Collection } from '../../shared/storage/collection';
import type { DueMark } from '../../shared/storage/due-mark';
import type { QueryShape } from '../../shared/storage/query-shape';
import type { MemberRequest, RequestStatus } from './records';

type Requests = QueryShape<MemberRequest>;

const withStatus = (statuses: RequestStatus[], orderBy: Requests['orderBy']): Requests => ({
  from: collections.requests,
  where: [['status', 'in', statuses]],
  orderBy,
});

export const requestQueries = {
  pendingRequests: () => withStatus(['open', 'unconfirmed'], ['dueOn', 'asc']),
  unmatchedRequests: () => withStatus(['unmatched'], ['dueOn', 'asc']),
  closedRequests: () => withStatus(['done', 'refused', 'discarded'], ['closedAt', 'desc']),
  requestsOf: (memberId: string): Requests => ({
    from: collections.requests,
    where: [['memberId', '==', memberId]],
    orderBy: ['requestedAt', 'desc'],
  }),
  requestsOfWith: (memberId: string, status: RequestStatus): Requests => ({
    from: collections.requests,
    where: [
      ['memberId', '==', memberId],
      ['status', '==', status],
    ],
  }),
  dueRequests: (now: DueMark): Requests => ({
    from: collections.requests,
    where: [['workDue', '<', now]],
    orderBy: ['workDue', 'asc'],
  }),
  /** For gathering or erasing all that a collection holds about one person. */
  recordsWith: <Doc>(from: Collection<Doc>, field: string, value: string): QueryShape<Doc> => ({
    from,
    where: [[field, '==', value]],
  }),
};
