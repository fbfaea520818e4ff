import { ledgerIdOf } from '@cobijo/domain/billing/cards/ledger-ids';
import type { CardPayment, Subscription } from '@cobijo/domain/billing/cards/records';
import type { PayerSuggestion } from '@cobijo/domain/billing/held-payments/records';
import type { Order } from '@cobijo/domain/billing/orders/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { earliest } from '@cobijo/domain/shared/calendar/days';
import { ID_PATTERN } from '@cobijo/domain/shared/schema/fields';
import type { UnplacedMoney } from '../../../core/ledger/hold-payment';
import type { IncomingMoney } from '../../../core/ledger/incoming-money';
import type { Change } from '../../../platform/change';
import type { ProviderPayment } from '../../../platform/mercadopago/responses';

/** A provider's payment, with everything of ours that it concerns. */
export interface PaymentCase {
  payment: ProviderPayment;
  money: UnplacedMoney;
  lastApplied: CardPayment | null;
  member: Member | null;
  order: Order | null;
  subscription: Subscription | null;
}

/** Kept as an e-mail, because the old client's buyers pay first and get their account afterwards. */
async function suggestPayer(
  change: Change,
  { statedBuyer, payerEmail, reference }: ProviderPayment,
): Promise<PayerSuggestion | null> {
  if (!statedBuyer) return null;
  const { memberId, choice } = statedBuyer;
  const named = memberId ? await change.get(collections.members.doc(memberId)) : null;
  const email = named?.email ?? statedBuyer.email ?? payerEmail?.toLowerCase();
  return email ? { email, choice, reference } : null;
}

/**
 * Who paid, as far as we may store it. The provider tells the e-mail again with every notice, also
 * after an erasure has removed it here. `memberId` is whose the payment is, if we know.
 */
async function payerOf(
  change: Change,
  payment: ProviderPayment,
  member: Member | null,
  memberId: string | null | undefined,
): Promise<{ payerEmail: string | null; suggestion: PayerSuggestion | null }> {
  const missingId = member ? null : (memberId ?? payment.statedBuyer?.memberId);
  if (missingId && (await change.get(collections.erasures.doc(missingId))))
    return { payerEmail: null, suggestion: null };
  // Money that was held before keeps what its record says now, which an erasure may have blanked.
  const held = await change.get(collections.heldPayments.doc(ledgerIdOf(payment.id)));
  if (held) {
    const suggestion = member ? null : (held.suggestion ?? null);
    return { payerEmail: held.provider?.payerEmail ?? null, suggestion };
  }
  const suggestion = member ? null : await suggestPayer(change, payment);
  // Whoever paid for someone else may have been erased, and nothing here would tell.
  const paidFor = member?.email ?? suggestion?.email;
  const isForAnother = paidFor !== undefined && payment.payerEmail?.toLowerCase() !== paidFor;
  return { payerEmail: isForAnother ? null : payment.payerEmail, suggestion };
}

export async function loadPaymentCase(
  change: Change,
  payment: ProviderPayment,
  subscriptionId: string | null,
): Promise<PaymentCase> {
  const { reference } = payment;
  const lastApplied = await change.get(collections.cardPayments.doc(payment.id));
  const subscription = subscriptionId
    ? await change.get(collections.subscriptions.doc(subscriptionId))
    : null;
  const order =
    !subscriptionId && reference && ID_PATTERN.test(reference)
      ? await change.get(collections.orders.doc(reference))
      : null;
  const memberId = subscription?.memberId ?? order?.memberId ?? lastApplied?.memberId;
  const member = memberId ? await change.get(collections.members.doc(memberId)) : null;
  const { payerEmail, suggestion } = await payerOf(change, payment, member, memberId);
  const money: IncomingMoney = {
    id: ledgerIdOf(payment.id),
    method: subscriptionId ? 'debit' : 'card',
    orderId: order?.id ?? null,
    amount: payment.amount,
    paidOn: earliest(payment.paidOn, change.today),
    provider: { paymentId: payment.id, payerEmail },
  };
  return { payment, money: { ...money, suggestion }, lastApplied, member, order, subscription };
}
