import type { PlanId } from '../../catalogue/plans';
import type { CoveredState } from '../../membership/covered-spans';
import type { MembershipState } from '../../membership/types';
import type { Day } from '../../shared/calendar/days';
import type { DueMark } from '../../shared/storage/due-mark';
import { dueBefore, shape, pinned, type Filter } from '../../shared/storage/query-shape';
import { memberCollections, type Member } from './records';

const { members } = memberCollections;

export interface MemberFilter {
  /** From `searchTermsOf`. */
  terms?: readonly string[];
  state?: MembershipState;
  planId?: PlanId;
  /** Null for members who have none. */
  producerId?: string | null;
}

/** Newest first, but for several terms: no index can order by words that it does not know. */
function membersMatching({ terms = [], state, planId, producerId }: MemberFilter = {}) {
  const filters = pinned({ 'membership.state': state, planId, producerId });
  if (terms.length > 1) {
    const words = terms.map((term): Filter<Member> => [`searchWords.${term}`, '==', true]);
    return shape(members, [...words, ...filters]);
  }
  const keys = terms.map((term): Filter<Member> => ['searchKeys', 'array-contains', term]);
  return shape(members, [...keys, ...filters], ['createdAt', 'desc']);
}

const membersCoveredAs = (state: CoveredState, day: Day) =>
  shape(members, [
    [`coveredSpans.${state}.from`, '<=', day],
    [`coveredSpans.${state}.through`, '>=', day],
  ]);

export const memberQueries = {
  members: membersMatching,
  membersWithKey: (key: string) => shape(members, [['searchKeys', 'array-contains', key]]),
  membersWithEmail: (email: string) => shape(members, [['email', '==', email]]),
  membersWithAny: (field: 'referenceCode' | 'cuil' | 'nameKey', values: string[]) =>
    shape(members, [[field, 'in', values]]),
  membersChargedFrom: (day: Day) =>
    shape(
      members,
      [['membership.term.chargeDate', '>=', day]],
      ['membership.term.chargeDate', 'asc'],
    ),
  membersActiveOn: (day: Day) => membersCoveredAs('active', day),
  membersInGraceOn: (day: Day) => membersCoveredAs('grace', day),
  dueMembers: (field: 'reminderDue' | 'certificateDue' | 'pricesSeen', now: DueMark) =>
    dueBefore(members, field, now),
};
