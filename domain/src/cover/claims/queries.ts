import type { ClaimStatus } from '../../people/members/claim-summary';
import type { DueMark } from '../../shared/storage/due-mark';
import { dueBefore, ofMember, shape } from '../../shared/storage/query-shape';
import { claimCollections } from './records';

const { claims } = claimCollections;

export const claimQueries = {
  claimsOf: (memberId: string) => shape(claims, [ofMember(memberId)], ['reportedAt', 'desc']),
  /** All that wait for a reviewer, the nearest deadline first. */
  claimsToReview: () => shape(claims, [['taskRank', '>=', '0']], ['taskRank', 'asc']),
  claimsWithStatus: (status: ClaimStatus) =>
    shape(claims, [['status', '==', status]], ['reportedAt', 'desc']),
  claimsNumbered: (number: string) => shape(claims, [['number', '==', number]]),
  dueClaims: (now: DueMark) => dueBefore(claims, 'workDue', now),
};
