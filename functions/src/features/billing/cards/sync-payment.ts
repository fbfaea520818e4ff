import type { Instalment } from '@cobijo/domain/billing/cards/instalments';
import { DEBIT_REFERENCE_PREFIX } from '../../../core/stores/subscription-store';
import type { Context } from '../../../platform/context';
import {
  fetchInstalmentPage,
  fetchPayment,
  searchPayments,
} from '../../../platform/mercadopago/gateway';
import type { ProviderPayment } from '../../../platform/mercadopago/responses';
import { applyPayment } from './apply-payment';
import { recentInstalments } from './recent-instalments';
import { correctHoldOfOwnPayment, isCollectedByUs } from './own-payments';
import { applyInstalments } from './sync-subscription';

/** Their notifications may have been lost, and a later instalment must not open the term. */
async function applyEarlierInstalments(context: Context, { id, subscriptionId }: Instalment) {
  const { listed, alreadyBooked } = await recentInstalments(context, subscriptionId);
  await applyInstalments(
    context,
    subscriptionId,
    listed.filter((each) => Number(each.id) < Number(id)),
    alreadyBooked,
  );
}

/** Fetches a payment and applies it. A subscription's payment counts only as an instalment. */
export async function syncPayment(context: Context, paymentId: string): Promise<ProviderPayment> {
  const payment = await fetchPayment(context, paymentId);
  if (payment.isCardCheck) return payment;
  if (!(await isCollectedByUs(context, payment))) {
    await correctHoldOfOwnPayment(context, payment);
    return payment;
  }
  const isOfDebit =
    !!payment.subscriptionId || !!payment.reference?.startsWith(DEBIT_REFERENCE_PREFIX);
  const mayBeInstalment = isOfDebit || !payment.reference;
  const [instalment] = mayBeInstalment
    ? (await fetchInstalmentPage(context, { payment_id: Number(payment.id) })).instalments
    : [];
  if (instalment) await applyEarlierInstalments(context, instalment);
  if (instalment || !isOfDebit)
    await applyPayment(context, payment, instalment?.subscriptionId ?? null);
  // Either the search lags or it is a card check not yet returned. Failing has it tried again.
  else if (payment.status === 'approved')
    throw new Error(`Payment ${payment.id} is not yet listed as an instalment`);
  return payment;
}

export async function syncOrder(context: Context, orderId: string): Promise<void> {
  for (const payment of await searchPayments(context, { reference: orderId })) {
    await applyPayment(context, payment, null);
  }
}
