import type { DueMark } from '../../shared/storage/due-mark';
import { dueBefore, shape, ofMember, pinned } from '../../shared/storage/query-shape';
import { heldPaymentCollections } from './records';

const { heldPayments } = heldPaymentCollections;

export const heldPaymentQueries = {
  openHeldPayments: () => shape(heldPayments, [['status', '==', 'open']], ['heldAt', 'asc']),
  heldPaymentsOf: (memberId: string) => shape(heldPayments, [ofMember(memberId)]),
  openHeldPaymentsOf: (memberId: string) =>
    shape(heldPayments, [ofMember(memberId), ['status', '==', 'open']]),
  openHeldPaymentsSuggesting: (email: string) =>
    shape(heldPayments, pinned({ 'suggestion.email': email, status: 'open' })),
  openHeldPaymentsOfNobody: () =>
    shape(heldPayments, [
      ['memberId', '==', null],
      ['status', '==', 'open'],
    ]),
  creditedWithNoOrder: () =>
    shape(heldPayments, pinned({ reason: 'no-order', status: 'credited' })),
  settledHeldPayments: () =>
    shape(
      heldPayments,
      [['status', 'in', ['credited', 'refunded', 'dismissed']]],
      ['settledAt', 'desc'],
    ),
  /** Only those whose member was told of the outcome have the field, and so are found. */
  heldOutcomesOf: (memberId: string) =>
    shape(heldPayments, [ofMember(memberId)], ['outcomeToldOn', 'desc']),
  dueHeldRefunds: (now: DueMark) => dueBefore(heldPayments, 'refundDue', now),
  heldPaymentsOfAny: (memberIds: string[]) => shape(heldPayments, [['memberId', 'in', memberIds]]),
};
