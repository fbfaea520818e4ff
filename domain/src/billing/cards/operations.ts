import { object } from 'yup';
import { PLAN_IDS } from '../../catalogue/plans';
import { noInput, email, id, oneOf, optionalId } from '../../shared/schema/fields';

const startCheckoutSchema = () => object({ orderId: id() });

/** Both come from the return address, so they only say where to look. */
const syncPaymentsSchema = () => object({ orderId: optionalId(), paymentId: optionalId() });

export const startDebitSchema = () =>
  object({
    planId: oneOf(PLAN_IDS),
    /** The payer's Mercado Pago login, which must match at checkout and may not be ours. */
    payerEmail: email(),
  });

const settleNoticeSchema = () =>
  object({ noticeId: id(), action: oneOf(['retry', 'dismiss'] as const) });

export const cardSchemas = {
  settleNotice: settleNoticeSchema,
  startCheckout: startCheckoutSchema,
  syncPayments: syncPaymentsSchema,
  startDebit: startDebitSchema,
  stopDebit: noInput,
};

export interface CardResults {
  settleNotice: null;
  /** `url` is the provider's page, to open in the same tab. */
  startCheckout: { url: string };
  /** The order that was looked at: the one named, the payment's, or else the open one. */
  syncPayments: { orderId: string | null };
  startDebit: { url: string };
  /** Unconfirmed when the provider did not answer; a job then keeps asking. */
  stopDebit: { isConfirmed: boolean };
}
