import { twinDayOf } from '@cobijo/domain/billing/bank-statements/twin-payments';
import type { Order } from '@cobijo/domain/billing/orders/records';
import { referenceKeyOf } from '@cobijo/domain/billing/transfers/bank-reference';
import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import { withSearchWords } from '@cobijo/domain/billing/transfers/transfer-search';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { choiceOf } from '../../../core/stores/order-store';
import { trackTransfer } from '../../../core/stores/pending-transfers';
import { holderOf } from '../../../core/stores/transfer-sources';
import type { Change } from '../../../platform/change';
import { queueFirstMail } from '../../../platform/mail/queue-mail';
import { sha256 } from '../../../platform/random';
import { stored } from '../../../platform/store';

type Details = Pick<Transfer, 'bankReference' | 'paidOn' | 'reportedOn' | 'receipt'> &
  Partial<Pick<Transfer, 'amount' | 'isAnonymous'>>;

/** Notes that a member gave this reference and day, so that a new one is told without a search. */
export const reportMarkOf = (
  memberId: string,
  { bankReference, paidOn }: Pick<Details, 'bankReference' | 'paidOn'>,
) => `report-${sha256(`${memberId}:${paidOn}:${bankReference}`)}`;

/** Puts a transfer for an order in review. */
export async function addTransfer(
  change: Change,
  member: Member,
  order: Order,
  details: Details,
): Promise<Transfer> {
  const { amount = order.total } = details;
  const transfer = withSearchWords({
    ...stored(`${order.id}-${order.transferCount + 1}`),
    ...details,
    referenceKey: referenceKeyOf(details.bankReference),
    memberId: member.id,
    orderId: order.id,
    status: 'pendiente',
    revision: 1,
    holder: holderOf(member),
    plan: choiceOf(order),
    declarationId: member.declaration?.id ?? null,
    amount,
    ...(amount !== order.total && { expectedAmount: order.total }),
    claimedPaidOn: details.paidOn,
    reportedAt: change.at,
    reviewedAt: null,
    rejectionReason: null,
    approvals: 0,
    twinPaidOn: twinDayOf(member, amount, details.paidOn),
    holdReason: null,
  });
  change.create(collections.transfers, transfer);
  change.set(collections.reservations, {
    ...stored(reportMarkOf(member.id, details)),
    memberId: member.id,
  });
  change.set(collections.orders, { ...order, transferCount: order.transferCount + 1 });
  await trackTransfer(change, transfer);
  return transfer;
}

/** Audits a transfer that has just been reported, and tells the company and the buyer. */
export function announceTransfer(change: Change, member: Member, transfer: Transfer): void {
  const transferId = transfer.id;
  change.audit('transfer-reported', member.id, { transferId, amount: transfer.amount });
  const mail = { template: 'transfer-reported', memberId: member.id, transferId } as const;
  // One message to an address: should the two be the same, the buyer's stands.
  queueFirstMail(change, transferId, change.context.settings.emails.admin, {
    ...mail,
    reader: 'company',
  });
  queueFirstMail(change, transferId, member.email, { ...mail, reader: 'buyer' });
}
