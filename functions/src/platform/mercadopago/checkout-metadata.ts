import { findPlan } from '@cobijo/domain/catalogue/find-plan';
import type { BuyerBilling, PlanChoice } from '@cobijo/domain/catalogue/prices';
import { email, ID_PATTERN } from '@cobijo/domain/shared/schema/fields';

/** What a checkout says of its buyer. The old client wrote this itself, so it proves nothing. */
export interface StatedBuyer {
  memberId: string | null;
  email: string | null;
  choice: PlanChoice<BuyerBilling> | null;
}

/** Null for a payment that has nothing to do with this product. */
export function readCheckoutMetadata(metadata: unknown): StatedBuyer | null {
  const sent = (metadata ?? {}) as Record<string, unknown>;
  if (!('plan' in sent && 'facturacion' in sent)) return null;
  const textOf = (value: unknown) => (typeof value === 'string' ? value.trim().toLowerCase() : '');
  const planId = findPlan(textOf(sent.plan))?.id;
  const billing = textOf(sent.facturacion) === 'anual' ? 'annual' : 'monthly';
  const address = textOf(sent.email);
  const { user_id: id } = sent;
  return {
    memberId: typeof id === 'string' && ID_PATTERN.test(id) ? id : null,
    email: email().isValidSync(address, { strict: true }) ? address : null,
    choice: planId ? { planId, billing } : null,
  };
}
