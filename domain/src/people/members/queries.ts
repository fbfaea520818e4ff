import type { PlanId } from '../../catalogue/plans';
import type { CoveredState } from '../../membership/covered-spans';
import type { Interval, MembershipState } from '../../membership/types';
import type { Day } from '../../shared/calendar/days';
import { asFieldName } from '../../shared/storage/field-path';
import type { DueMark } from '../../shared/storage/due-mark';
import { dueBefore, shape, pinned, type Filter } from '../../shared/storage/query-shape';
import { memberCollections, type Member } from './records';

const { emailProposals, members } = memberCollections;

export interface MemberFilter {
  /** From `searchTermsOf`. */
  terms?: readonly string[];
  state?: MembershipState;
  planId?: PlanId;
  /** Null for members who have none. */
  producerId?: string | null;
  /** Only those with a premium overdue on this day. */
  owingOn?: Day;
}

/** Someone whose term has an ending is asked for no more money. */
const askedToPay = (states: MembershipState[]): Filter<Member>[] => [
  ['membership.term.ending', '==', null],
  ['membership.state', 'in', states],
];

/** The stored state may still be yesterday's, so it is the charge date that says who is overdue. */
const RUNNING: MembershipState[] = ['active', 'grace', 'suspended'];
const OVERDUE: MembershipState[] = ['grace', 'suspended'];

/**
 * Newest first, or the oldest debt first. Several terms give no order: no index can order by words
 * that it does not know. For the same reason they take a debt from the stored state.
 */
function membersMatching({ terms = [], state, planId, producerId, owingOn }: MemberFilter = {}) {
  const filters = pinned({ 'membership.state': state, planId, producerId });
  if (terms.length > 1) {
    const words = terms.map((term): Filter<Member> => [`searchWords.${term}`, '==', true]);
    return shape(members, [...words, ...filters, ...(owingOn ? askedToPay(OVERDUE) : [])]);
  }
  const keys = terms.map((term): Filter<Member> => ['searchKeys', 'array-contains', term]);
  if (!owingOn) return shape(members, [...keys, ...filters], ['createdAt', 'desc']);
  return shape(
    members,
    [...keys, ...filters, ...askedToPay(RUNNING), ['membership.term.chargeDate', '<', owingOn]],
    ['membership.term.chargeDate', 'asc'],
  );
}

const membersFallingDue = ({ from, through }: Interval) =>
  shape(
    members,
    [
      ...askedToPay(RUNNING),
      ['membership.term.chargeDate', '>=', from],
      ['membership.term.chargeDate', '<=', through],
    ],
    ['membership.term.chargeDate', 'asc'],
  );

const membersCoveredAs = (state: CoveredState, day: Day) =>
  shape(members, [
    [`coveredSpans.${state}.from`, '<=', day],
    [`coveredSpans.${state}.through`, '>=', day],
  ]);

export const memberQueries = {
  members: membersMatching,
  allMembers: () => shape(members, []),
  membersFallingDue,
  emailProposals: () => shape(emailProposals, []),
  householdsMatching: (terms: readonly string[]) =>
    shape(
      members,
      terms.map((term): Filter<Member> => [`searchHousehold.${asFieldName(term)}`, '==', true]),
    ),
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
