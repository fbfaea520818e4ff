import { boolean, object } from 'yup';
import { PLAN_IDS } from '../../catalogue/plans';
import { BUYER_BILLINGS } from '../../catalogue/prices';
import { id, oneOf, optionalText, text } from '../../shared/schema/fields';
import { MAX_REASON_LENGTH } from '../../shared/schema/reason';
import type { HeldPayment } from './records';

const SETTLEMENT_ACTIONS = ['credit', 'refund', 'dismiss'] as const;

export const settleHeldPaymentSchema = () =>
  object({
    heldPaymentId: id(),
    action: oneOf(SETTLEMENT_ACTIONS),
    note: text(MAX_REASON_LENGTH),
    /** With `refund`: it was made at the bank, after Mercado Pago refused it. */
    byBank: boolean().typeError('Este dato no es válido').optional(),
    /** To credit money that names nobody: the member's e-mail, CUIL or reference code. */
    memberKey: optionalText(254),
    /** What to credit it as. By default, what its order was for. */
    planId: oneOf(PLAN_IDS).optional(),
    billing: oneOf(BUYER_BILLINGS, 'Duración del plan no válida').optional(),
  });

export const heldPaymentSchemas = {
  settleHeldPayment: settleHeldPaymentSchema,
  /** Decides that it goes back by transfer, which makes it a payout. */
  returnHeldPayment: () => object({ heldPaymentId: id(), note: text(MAX_REASON_LENGTH) }),
};

export interface HeldPaymentResults {
  /** Still `open` while the provider is processing a refund. */
  settleHeldPayment: { status: HeldPayment['status'] };
  returnHeldPayment: null;
}
