import { isInPesos } from '@cobijo/domain/billing/cards/payment-status';
import {
  newPartialRefund,
  partialRefundsIdOf,
  partialRefundsInHold,
} from '@cobijo/domain/billing/ledger/partial-refunds';
import { priceDifferenceIdOf, type LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import { collections } from '@cobijo/domain/registry/collections';
import { refundIdOf } from '@cobijo/domain/rights/requests/records';
import { loadLedger } from '../../../core/ledger/load-ledger';
import { settleOverchargeByCard } from '../../../core/ledger/review-price-difference';
import { reviewRefunds } from '../../../core/ledger/review-refund';
import type { Change } from '../../../platform/change';
import { queueMail } from '../../../platform/mail/queue-mail';
import { stored } from '../../../platform/store';
import type { PaymentCase } from './payment-case';

/** An ending's refund and an overcharge each send an e-mail of their own once they are paid. */
async function countReturnsTold(change: Change, entry?: LedgerEntry): Promise<number> {
  if (!entry) return 0;
  const task = await change.get(collections.requests.doc(refundIdOf(entry.memberId, entry.termId)));
  const overcharge = await change.get(collections.heldPayments.doc(priceDifferenceIdOf(entry.id)));
  return Number(task?.status === 'done') + Number(overcharge?.status === 'refunded');
}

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
  // Money that is new to us is about to be held, and the e-mail of that hold tells of the refund.
  if (!entry && !held) return;
  const returnedBefore = await countReturnsTold(change, entry);
  if (entry) {
    await settleOverchargeByCard(change, member, entry);
    await reviewRefunds(change, member, ledger, { kind: 'partial-refund', termId: entry.termId });
  }
  if ((await countReturnsTold(change, entry)) > returnedBefore) return;
  const index = known?.parts.length ?? 0;
  await queueMail(change, `${id}-${index}`, member.email, {
    template: 'card-partly-refunded',
    memberId: member.id,
    paymentId: id,
    part: index,
  });
}
