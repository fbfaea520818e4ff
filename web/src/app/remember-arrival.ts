import { PLAN_IDS } from '@cobijo/domain/catalogue/plans';
import { BUYER_BILLINGS } from '@cobijo/domain/catalogue/prices';
import { readDni } from '@cobijo/domain/shared/identifiers/dni';
import { referringProducer, rememberPlan } from '@/lib/browser-memory';
import { BILLING_PARAMETER, PLAN_PARAMETER, REFERRAL_PARAMETER } from '@/lib/paths';

/** Keeps the producer and the plan that the link to this page named. */
export function rememberArrival() {
  const url = new URL(window.location.href);
  const dni = readDni(url.searchParams.get(REFERRAL_PARAMETER) ?? '');
  if (dni.ok) referringProducer.set(dni.value);

  const planId = PLAN_IDS.find((id) => id === url.searchParams.get(PLAN_PARAMETER));
  if (!planId) return;
  const billing = BUYER_BILLINGS.find((each) => each === url.searchParams.get(BILLING_PARAMETER));
  rememberPlan(planId, billing);
  // Otherwise a reload would undo a later change of plan.
  url.searchParams.delete(PLAN_PARAMETER);
  url.searchParams.delete(BILLING_PARAMETER);
  window.history.replaceState(window.history.state, '', url);
}
