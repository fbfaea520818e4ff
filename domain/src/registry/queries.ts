import type { PlanId } from '../catalogue/plans';
import type { CoveredState } from '../membership/covered-spans';
import type { MembershipState } from '../membership/types';
import { producerQueries } from '../producers/queries';
import { requestQueries } from '../rights/requests/queries';
import { firstDayOf, type Day, type Instant, type Month } from '../shared/calendar/days';
import type { DueMark } from '../shared/storage/due-mark';
import { shape, ofMember, dueBefore, pinned, type Filter } from '../shared/storage/query-shape';
import { collections } from './collections';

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
    const words = terms.map((term): Filter => [`searchWords.${term}`, '==', true]);
    return shape(collections.members, [...words, ...filters]);
  }
  const keys = terms.map((term): Filter => ['searchKeys', 'array-contains', term]);
  return shape(collections.members, [...keys, ...filters], ['createdAt', 'desc']);
}

export interface AuditFilter {
  memberId?: string;
  actorId?: string;
  day?: Day;
}

const ADMIN_GRANTS: Filter = ['action', '==', 'admin-granted'];

const membersCoveredAs = (state: CoveredState, day: Day) =>
  shape(collections.members, [
    [`coveredSpans.${state}.from`, '<=', day],
    [`coveredSpans.${state}.through`, '>=', day],
  ]);

/** Every query that the product makes. A test holds them against `firestore.indexes.json`. */
export const queries = {
  members: membersMatching,
  declarationsOf: (memberId: string) =>
    shape(collections.declarations(memberId), [], ['declaredAt', 'desc']),
  mailOf: (memberId: string) =>
    shape(collections.mail, [['content.memberId', '==', memberId]], ['queuedAt', 'desc']),
  audit: (filter: AuditFilter = {}) =>
    shape(collections.audit, pinned({ ...filter }), ['at', 'desc']),
  /** These name everyone who is, or ever was, an admin. */
  adminGrants: () => shape(collections.audit, [ADMIN_GRANTS]),
  adminGrantOf: (uid: string) =>
    shape(collections.audit, [ADMIN_GRANTS, ['details.uid', '==', uid]]),
  /** Net, since a reversal is negative and an opening entry is 0. */
  takingsIn: (month: Month) => ({
    ...shape(collections.ledger, [
      ['paidOn', '>=', firstDayOf(month)],
      ['paidOn', '<=', `${month}-31`],
    ]),
    sum: 'amount',
  }),
  producersByName: () => shape(collections.producers, [], ['lastName', 'asc']),
  pendingTransfers: () =>
    shape(collections.transfers, [['status', '==', 'pendiente']], ['reportedAt', 'asc']),

  reviewedTransfers: () =>
    shape(
      collections.transfers,
      [['status', 'in', ['aprobada', 'rechazada']]],
      ['reviewedAt', 'desc'],
    ),
  transfersOf: (memberId: string) =>
    shape(collections.transfers, [ofMember(memberId)], ['reportedAt', 'desc']),
  ledgerOf: (memberId: string) =>
    shape(collections.ledger, [ofMember(memberId)], ['recordedAt', 'desc']),
  openHeldPayments: () =>
    shape(collections.heldPayments, [['status', '==', 'open']], ['heldAt', 'asc']),
  openHeldPaymentsOf: (memberId: string) =>
    shape(collections.heldPayments, [ofMember(memberId), ['status', '==', 'open']]),
  openHeldPaymentsSuggesting: (email: string) =>
    shape(collections.heldPayments, pinned({ 'suggestion.email': email, status: 'open' })),
  settledHeldPayments: () =>
    shape(
      collections.heldPayments,
      [['status', 'in', ['credited', 'refunded', 'dismissed']]],
      ['settledAt', 'desc'],
    ),
  /** Oldest request first. Any instant is at least '0', and a null is not. */
  familiesWaiting: () =>
    shape(collections.members, [['familyWaitingSince', '>=', '0']], ['familyWaitingSince', 'asc']),
  membersInsuring: (cuil: string) =>
    shape(collections.members, [['familyCuils', 'array-contains', cuil]]),
  membersWithKey: (key: string) =>
    shape(collections.members, [['searchKeys', 'array-contains', key]]),
  membersWithAny: (field: 'referenceCode' | 'cuil' | 'nameKey', values: string[]) =>
    shape(collections.members, [[field, 'in', values]]),
  ledgersSince: (memberIds: string[], day: string) =>
    shape(collections.ledger, [
      ['memberId', 'in', memberIds],
      ['paidOn', '>=', day],
    ]),
  heldPaymentsOfAny: (memberIds: string[]) =>
    shape(collections.heldPayments, [['memberId', 'in', memberIds]]),
  rowsOfPayments: (paymentIds: string[]) =>
    shape(collections.statementRows, [['paymentId', 'in', paymentIds]]),
  statementLayouts: () => shape(collections.statementLayouts, [], ['savedAt', 'desc']),
  failingMail: () =>
    shape(collections.mail, [['status', 'in', ['retrying', 'failed']]], ['queuedAt', 'desc']),
  dueMail: (now: Instant) => dueBefore(collections.mail, 'nextAttemptAt', now),
  dueNotices: (now: DueMark) => dueBefore(collections.notices, 'due', now),
  dueOrders: (now: DueMark) => dueBefore(collections.orders, 'syncDue', now),
  dueSubscriptions: (now: DueMark) => dueBefore(collections.subscriptions, 'syncDue', now),
  dueMembers: (field: 'reminderDue' | 'certificateDue' | 'pricesSeen', now: DueMark) =>
    dueBefore(collections.members, field, now),
  activity: () => shape(collections.activity, []),
  jobRuns: () => shape(collections.jobRuns, [], ['startedAt', 'desc']),
  certificatesOf: (memberId: string) =>
    shape(collections.certificates(memberId), [], ['month', 'desc']),
  membersChargedFrom: (day: Day) =>
    shape(
      collections.members,
      [['membership.term.chargeDate', '>=', day]],
      ['membership.term.chargeDate', 'asc'],
    ),
  membersActiveOn: (day: Day) => membersCoveredAs('active', day),
  membersInGraceOn: (day: Day) => membersCoveredAs('grace', day),
  membersLackingUpload: (month: Month) =>
    shape(
      collections.members,
      [['monthsLackingUpload', 'array-contains', month]],
      ['lastName', 'asc'],
    ),
  assignedCertificateUploads: (month: Month) =>
    shape(collections.certificateUploads, pinned({ month, status: 'assigned' }), [
      'uploadedAt',
      'desc',
    ]),
  waitingCertificateUploads: () =>
    shape(collections.certificateUploads, pinned({ status: 'waiting' }), ['uploadedAt', 'desc']),
  certificateUploadsOf: (memberId: string) =>
    shape(collections.certificateUploads, pinned({ 'holder.id': memberId })),
  certificateUploadsFrom: (uploadId: string) =>
    shape(collections.certificateUploads, pinned({ uploadId })),
  ...producerQueries,
  ...requestQueries,
  approvedProducers: () =>
    shape(collections.producers, [['status', '==', 'approved']], ['lastName', 'asc']),
  approvedProducerWithDni: (dni: string) =>
    shape(collections.producers, [
      ['dni', '==', dni],
      ['status', '==', 'approved'],
    ]),
};
