import type { Debit } from '../../people/members/debit';
import type { Subscription } from './records';

/** The copy of a subscription that is kept on its member. */
export function debitOf(subscription: Subscription): Debit {
  const { id, status, url, payerEmail, planId, amount, nextDebitOn, isRetrying } = subscription;
  const { lastInstalment, missedDebitOn, stopReason } = subscription;
  return {
    subscriptionId: id,
    status,
    url,
    payerEmail,
    planId,
    amount,
    nextDebitOn,
    isRetrying,
    ...(lastInstalment && { lastInstalment }),
    ...(missedDebitOn && { missedDebitOn }),
    ...(stopReason && status !== 'cancelled' && { isStopping: true }),
  };
}
