import type { DueMark } from '../../shared/storage/due-mark';
import {
  shape,
  ofMember,
  pinned,
  dueBefore,
  type Ordering,
} from '../../shared/storage/query-shape';
import { requestCollections, type RequestStatus, type MemberRequest } from './records';

const { requests } = requestCollections;

const withStatus = (statuses: RequestStatus[], orderBy: Ordering<MemberRequest>) =>
  shape(requests, [['status', 'in', statuses]], orderBy);

export const requestQueries = {
  pendingRequests: () => withStatus(['open', 'unconfirmed'], ['dueOn', 'asc']),
  unmatchedRequests: () => withStatus(['unmatched'], ['dueOn', 'asc']),
  unsettledRequests: () => withStatus(['open', 'unconfirmed', 'unmatched'], ['dueOn', 'asc']),
  closedRequests: () => withStatus(['done', 'refused', 'discarded'], ['closedAt', 'desc']),
  openRefunds: () => shape(requests, pinned({ kind: 'refund', status: 'open' })),
  requestsWithCode: (code: string) => shape(requests, [['code', '==', code]]),
  requestsOf: (memberId: string) => shape(requests, [ofMember(memberId)], ['requestedAt', 'desc']),
  pendingRequestsOf: (memberId: string) =>
    shape(requests, [ofMember(memberId), ['status', 'in', ['open', 'unconfirmed']]]),
  requestsOfWith: (memberId: string, status: RequestStatus) =>
    shape(requests, pinned({ memberId, status })),
  dueRequests: (now: DueMark) => dueBefore(requests, 'workDue', now),
};
