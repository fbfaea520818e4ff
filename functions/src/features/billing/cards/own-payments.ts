// The provider also reports what our account pays, such as its own invoices. None of it is income.
import { ledgerIdOf } from '@cobijo/domain/billing/cards/ledger-ids';
import { reversalIdOf } from '@cobijo/domain/billing/ledger/records';
import { collections } from '@cobijo/domain/registry/collections';
import { ID_PATTERN } from '@cobijo/domain/shared/schema/fields';
import { settleHold } from '../../../core/ledger/hold-payment';
import { DEBIT_REFERENCE_PREFIX } from '../../../core/stores/subscription-store';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { fetchAccountId } from '../../../platform/mercadopago/gateway';
import type { ProviderPayment } from '../../../platform/mercadopago/responses';
import { read } from '../../../platform/store';
import { followPayment } from '../../../core/journal/follow-money';

export const namesOurOrder = async (context: Context, { reference }: ProviderPayment) =>
  !!reference &&
  ID_PATTERN.test(reference) &&
  !!(await read(context, collections.orders.doc(reference)));

/** Our own references need no collector, so a change in that field cannot stop members' payments. */
export async function isCollectedByUs(context: Context, payment: ProviderPayment) {
  if (payment.reference?.startsWith(DEBIT_REFERENCE_PREFIX)) return true;
  if (await namesOurOrder(context, payment)) return true;
  return !!payment.collectorId && payment.collectorId === (await fetchAccountId(context));
}

/** Release 1.0.0 held such payments. The case closes, or opens again if an admin credited it. */
export const correctHoldOfOwnPayment = (context: Context, { id }: ProviderPayment) =>
  transact({ ...context, caller: 'system' }, async (change) => {
    const held = await change.get(collections.heldPayments.doc(ledgerIdOf(id)));
    if (!held || held.reason === 'own-payment') return;
    const isCredited =
      !!(await change.get(collections.ledger.doc(held.id))) &&
      !(await change.get(collections.ledger.doc(reversalIdOf(held.id))));
    if (!isCredited && held.status !== 'open') return;
    const corrected = { ...held, reason: 'own-payment', isCredited } as const;
    followPayment(change, held.id);
    change.audit('own-payment-found', held.memberId, { paymentId: held.id });
    if (isCredited)
      change.set(collections.heldPayments, { ...corrected, status: 'open', settledAt: null });
    else settleHold(change, corrected, 'dismissed');
  });
