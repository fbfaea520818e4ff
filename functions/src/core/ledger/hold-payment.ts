import type { HeldPayment } from '@cobijo/domain/billing/held-payments/records';
import type { HoldReason } from '@cobijo/domain/billing/ledger/hold-reasons';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../platform/change';
import { stored } from '../../platform/store';
import type { IncomingMoney } from './incoming-money';

export type UnplacedMoney = IncomingMoney & Pick<HeldPayment, 'suggestion'>;

/** Keeps money that fits nothing for an admin to credit or refund. Cover is not touched meanwhile. */
export function holdPayment(
  change: Change,
  member: Member | null,
  money: UnplacedMoney,
  reason: HoldReason,
  isCredited = false,
): void {
  const memberId = member?.id ?? null;
  change.set(collections.heldPayments, {
    ...stored(money.id),
    ...money,
    memberId,
    holderName: member && fullName(member),
    reason,
    isCredited,
    status: 'open',
    heldAt: change.at,
    settledAt: null,
  });
  change.audit('payment-held', memberId, { paymentId: money.id, amount: money.amount, reason });
}

export function settleHold(
  change: Change,
  held: HeldPayment,
  status: Exclude<HeldPayment['status'], 'open'>,
): void {
  change.set(collections.heldPayments, { ...held, suggestion: null, status, settledAt: change.at });
}
