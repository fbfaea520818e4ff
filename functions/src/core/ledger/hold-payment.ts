import { heldNews, isUncreditedMoney } from '@cobijo/domain/billing/held-payments/held-news';
import type { HeldPaymentMail } from '@cobijo/domain/billing/held-payments/mail';
import type { HeldPayment } from '@cobijo/domain/billing/held-payments/records';
import type { HoldReason } from '@cobijo/domain/billing/ledger/hold-reasons';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../platform/change';
import { queueMail } from '../../platform/mail/queue-mail';
import { stored } from '../../platform/store';
import { keepRefundPayouts } from '../stores/refund-payouts';
import type { IncomingMoney } from './incoming-money';
import { followPayment } from '../journal/follow-money';

export type UnplacedMoney = IncomingMoney & Pick<HeldPayment, 'suggestion' | 'refundedBefore'>;

const tellOfHold = (
  change: Change,
  { id: memberId, email }: Member,
  { id: paymentId }: HeldPayment,
  template: HeldPaymentMail['template'],
) => queueMail(change, paymentId, email, { template, memberId, paymentId });

/** Writes a held payment. The payout that returns it follows, and so does the journal. */
export function putHold(change: Change, held: HeldPayment): void {
  change.set(collections.heldPayments, held);
  keepRefundPayouts(change, { of: 'held', id: held.id });
  followPayment(change, held.id);
}

/** Keeps money that fits nothing for an admin to credit or refund. Cover is not touched meanwhile. */
export async function holdPayment(
  change: Change,
  member: Member | null,
  money: UnplacedMoney,
  reason: HoldReason,
  isCredited = false,
): Promise<void> {
  const memberId = member?.id ?? null;
  // A dispute or a partial refund holds a card payment again, and must not make us return it again.
  const earlier = money.provider && (await change.get(collections.heldPayments.doc(money.id)));
  if (earlier?.isReturnedByBank) return;
  const held: HeldPayment = {
    ...stored(money.id),
    ...money,
    ...(earlier?.status === 'open' &&
      earlier.cardRefund && {
        cardRefund: earlier.cardRefund,
        refundDue: earlier.refundDue ?? null,
      }),
    memberId,
    holderName: member && fullName(member),
    reason,
    isCredited,
    status: 'open',
    heldAt: change.at,
    settledAt: null,
  };
  putHold(change, held);
  change.audit('payment-held', memberId, { paymentId: money.id, amount: money.amount, reason });
  if (member && isUncreditedMoney(held)) await tellOfHold(change, member, held, 'payment-held');
}

export function settleHold(
  change: Change,
  held: HeldPayment,
  status: Exclude<HeldPayment['status'], 'open'>,
): void {
  putHold(change, { ...held, suggestion: null, status, settledAt: change.at });
}

/** Settles a hold without crediting it, and tells the member who was waiting for that money. */
export async function releaseHold(
  change: Change,
  held: HeldPayment,
  status: 'refunded' | 'dismissed',
): Promise<void> {
  const member =
    held.memberId && heldNews({ ...held, status })
      ? await change.get(collections.members.doc(held.memberId))
      : null;
  settleHold(change, member ? { ...held, outcomeToldOn: change.today } : held, status);
  if (member) await tellOfHold(change, member, held, 'held-payment-settled');
}
