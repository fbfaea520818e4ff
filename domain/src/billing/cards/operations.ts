import { object } from 'yup';
import { PLAN_IDS } from '../../catalogue/plans';
import { email, id, oneOf, optionalId } from '../../shared/schema/fields';

export const startCheckoutSchema = () => object({ orderId: id() });

/** Both come from the return address, so they only say where to look. */
export const syncPaymentsSchema = () => object({ orderId: optionalId(), paymentId: optionalId() });

export const startDebitSchema = () =>
  object({
    planId: oneOf(PLAN_IDS),
    /** The payer's Mercado Pago login, which must match at checkout and may not be ours. */
    payerEmail: email(),
  });
