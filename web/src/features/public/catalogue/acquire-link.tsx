import type { Plan } from '@cobijo/domain/catalogue/plans';
import type { BuyerBilling } from '@cobijo/domain/catalogue/prices';
import { ArrowRight } from 'lucide-react';
import type { MouseEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import { rememberPlan, signedInHint, useRemembered } from '@/lib/browser-memory';
import { BILLING_PARAMETER, paths, PLAN_PARAMETER } from '@/lib/paths';
import { ButtonAnchor } from '@/ui/button';

interface AcquireLinkProps {
  plan: Plan;
  billing: BuyerBilling;
  onIntent: () => void;
}

/** Its address names the plan, so it also works in a new tab and before the page's script has run. */
export function AcquireLink({ plan, billing, onIntent }: AcquireLinkProps) {
  const navigate = useNavigate();
  const hint = useRemembered(signedInHint);
  const next = hint ? paths.paymentFor(hint.uid) : paths.register;

  function acquire(event: MouseEvent) {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    rememberPlan(plan.id, billing);
    void navigate(next);
  }

  return (
    <ButtonAnchor
      href={`${next}?${PLAN_PARAMETER}=${plan.id}&${BILLING_PARAMETER}=${billing}`}
      iconAfter={ArrowRight}
      onClick={acquire}
      onPointerEnter={onIntent}
      onFocus={onIntent}
    >
      Adquirir<span className="visually-hidden"> {plan.title}</span>
    </ButtonAnchor>
  );
}
