import {
  cardRefundOutcome,
  isLastLook,
  refundKeyOf,
  type CardRefundOutcome,
  type RefundAnswer,
  type RefundTries,
} from '@cobijo/domain/billing/ledger/card-refunds';
import type { Context } from '../../../platform/context';
import { logFailure } from '../../../platform/log';
import { fetchRefunds, refundPayment, statusOf } from '../../../platform/mercadopago/gateway';
import { syncPayment } from './sync-payment';

async function ask(context: Context, paymentId: string, key: string): Promise<RefundAnswer> {
  try {
    const status = await refundPayment(context, paymentId, key);
    if (!status) return 'empty';
    return ['rejected', 'cancelled'].includes(status) ? 'declined' : 'accepted';
  } catch (error) {
    if ([400, 404].includes(Number(statusOf(error)))) return 'declined';
    logFailure('refund', error, { paymentId });
    return 'none';
  }
}

/**
 * One try at returning all that is left of a payment. The ledger follows the payment as fetched
 * afterwards, never our own request. It throws if what became of the money cannot be read.
 */
export async function returnToCard(
  context: Context,
  paymentId: string,
  keyName: string,
  tries: RefundTries,
): Promise<CardRefundOutcome> {
  const answer = isLastLook(tries)
    ? 'none'
    : await ask(context, paymentId, refundKeyOf(keyName, tries));
  const payment = await syncPayment(context, paymentId);
  const refunds = payment.status === 'refunded' ? [] : await fetchRefunds(context, paymentId);
  return cardRefundOutcome(answer, payment, refunds, tries);
}
