import { object } from 'yup';
import { PLAN_IDS } from '../../catalogue/plans';
import { BUYER_BILLINGS } from '../../catalogue/prices';
import { MAX_REASON_LENGTH } from '../../shared/schema/reason';
import { email, id, oneOf, optionalId, optionalText, text } from '../../shared/schema/fields';

export const startCheckoutSchema = () => object({ orderId: id() });

/** Both come from the return address, so they only say where to look. */
export const syncPaymentsSchema = () => object({ orderId: optionalId(), paymentId: optionalId() });

export const startDebitSchema = () =>
  object({
    planId: oneOf(PLAN_IDS),
    /** The payer's Mercado Pago login, which must match at checkout and may not be ours. */
    payerEmail: email(),
  });

const SETTLEMENT_ACTIONS = ['credit', 'refund', 'dismiss'] as const;

export const settleHeldPaymentSchema = () =>
  object({
    heldPaymentId: id(),
    action: oneOf(SETTLEMENT_ACTIONS),
    note: text(MAX_REASON_LENGTH),
    /** To credit money that names nobody: the member's e-mail, CUIL or reference code. */
    memberKey: optionalText(254),
    /** What to credit it as. By default, what its order was for. */
    planId: oneOf(PLAN_IDS).optional(),
    billing: oneOf(BUYER_BILLINGS, 'Duración del plan no válida').optional(),
  });

export const resendMailSchema = () => object({ mailId: id() });
