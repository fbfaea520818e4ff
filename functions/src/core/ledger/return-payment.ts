import { reversalIdOf, type LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import type { RecordedPaymentMail } from '@cobijo/domain/billing/recorded-payments/mail';
import type { ReversalReason } from '@cobijo/domain/membership/types';
import { collections } from '@cobijo/domain/registry/collections';
import { refundIdOf } from '@cobijo/domain/rights/requests/records';
import { isToldByRefundTask } from '@cobijo/domain/rights/requests/refund-told';
import type { Change } from '../../platform/change';
import { queueMail } from '../../platform/mail/queue-mail';
import { loadMember } from '../stores/member-store';
import { reversePayment } from './reverse-payment';

/** Reverses a payment and tells its member, unless the e-mail of a refund task will. */
export async function returnPayment(
  change: Change,
  payment: LedgerEntry,
  reason: ReversalReason,
  template: RecordedPaymentMail['template'] = 'payment-returned',
): Promise<void> {
  const { id: paymentId, memberId, termId } = payment;
  if (await change.get(collections.ledger.doc(reversalIdOf(paymentId)))) return;
  const taskPath = collections.requests.doc(refundIdOf(memberId, termId));
  const before = await change.get(taskPath);
  await reversePayment(change, payment, reason);
  const task = { before, after: await change.get(taskPath) };
  if (reason === 'refund' && isToldByRefundTask(paymentId, task)) return;
  const { email } = await loadMember(change, memberId);
  await queueMail(change, paymentId, email, { template, memberId, paymentId });
}
