import { isInPesos } from '@cobijo/domain/billing/cards/payment-status';
import {
  newPartialRefund,
  partialRefundsIdOf,
  partialRefundsInHold,
} from '@cobijo/domain/billing/ledger/partial-refunds';
import { collections } from '@cobijo/domain/registry/collections';
import { loadLedger } from '../../../core/ledger/load-ledger';
import { settleOverchargeByCard } from '../../../core/ledger/review-price-difference';
import { reviewRefunds } from '../../../core/ledger/review-refund';
import type { Change } from '../../../platform/change';
import { stored } from '../../../platform/store';
import type { PaymentCase } from './payment-case';

/** Notes any part of a payment that has gone back since we last looked, and owes that much less. */
export async function recordPartialRefund(
  change: Change,
  { payment, money: { id }, member }: PaymentCase,
): Promise<void> {
  if (payment.refunded === 0 || !isInPesos(payment)) return;
  const held = await change.get(collections.heldPayments.doc(id));
  const known =
    (await change.get(collections.partialRefunds.doc(id))) ??
    partialRefundsInHold({ memberId: member?.id ?? '', amount: payment.amount }, held);
  const part = newPartialRefund(known, payment, change.today, change.at);
  if (!part) return;
  const memberId = member?.id ?? null;
  change.set(collections.partialRefunds, {
    ...stored(id),
    memberId,
    charged: payment.amount,
    parts: [...(known?.parts ?? []), part],
  });
  change.audit('payment-partly-refunded', memberId, { paymentId: id, amount: part.amount });
  if (!member) return;
  const ledger = await loadLedger(change, member);
  const entry = ledger.findLast((each) => partialRefundsIdOf(each.id) === id);
  if (!entry) return;
  await settleOverchargeByCard(change, member, entry);
  await reviewRefunds(change, member, ledger, { kind: 'partial-refund', termId: entry.termId });
}
