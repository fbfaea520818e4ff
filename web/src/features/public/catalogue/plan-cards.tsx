import { ALL_PLANS, featuresOf, type Plan } from '@cobijo/domain/catalogue/plans';
import type { BuyerBilling } from '@cobijo/domain/catalogue/prices';
import { useId, useState } from 'react';
import { PRODUCTS } from '@/content/catalogue';
import { planChoice, useRemembered } from '@/lib/browser-memory';
import { usePrices } from '@/shared/billing/use-prices';
import { Button } from '@/ui/button';
import { CheckList } from '@/ui/check-list';
import { cx } from '@/ui/cx';
import { Dialog } from '@/ui/dialog';
import { PlanPrice } from '@/shared/billing/plan-price';
import { AcquireLink } from './acquire-link';
import { BillingSwitch } from './billing-switch';
import { Comparison } from './comparison';
import styles from './plan-cards.module.css';
import { PlanDetail } from './plan-detail';

interface SharedProps {
  heading?: 'h2' | 'h3';
  /** The visitor looks about to buy, so the next screen's code is worth fetching. */
  onIntent: () => void;
}

type PlanCardProps = SharedProps & { plan: Plan; billing: BuyerBilling };

function PlanCard({ plan, billing, heading: Heading = 'h3', onIntent }: PlanCardProps) {
  const titleId = useId();
  const [isExpanded, setExpanded] = useState(false);
  const prices = usePrices();
  const { min, max } = plan.entryAge;
  const acquire = <AcquireLink plan={plan} billing={billing} onIntent={onIntent} />;
  return (
    <article className={cx(styles.card, styles[plan.id])} aria-labelledby={titleId}>
      <div className={styles.top}>
        <div>
          <Heading id={titleId} className={styles.title}>
            {plan.title}
          </Heading>
          <p className={styles.subtitle}>{plan.subtitle ?? `De ${min} a ${max} años y 11 meses`}</p>
        </div>
        <PlanPrice planId={plan.id} prices={prices} billing={billing} />
      </div>
      <div className={styles.body}>
        <CheckList items={featuresOf(plan)} />
        <div className={styles.actions}>
          <Button variant="secondary" onClick={() => setExpanded(true)}>
            Ver más<span className="visually-hidden"> sobre {plan.title}</span>
          </Button>
          {acquire}
        </div>
      </div>
      {isExpanded && (
        <Dialog title={plan.title} size="lg" onClose={() => setExpanded(false)} actions={acquire}>
          <PlanDetail plan={plan} />
        </Dialog>
      )}
    </article>
  );
}

export function PlanCards({ plans = ALL_PLANS, ...shared }: SharedProps & { plans?: Plan[] }) {
  const remembered = useRemembered(planChoice);
  const [chosen, setChosen] = useState<BuyerBilling>();
  const billing = chosen ?? remembered?.billing ?? 'monthly';
  return (
    <div>
      <BillingSwitch value={billing} onChange={setChosen} />
      <div className={styles.cards}>
        {plans.map((plan) => (
          <PlanCard key={plan.id} plan={plan} billing={billing} {...shared} />
        ))}
      </div>
      {plans.length > 1 && <Comparison billing={billing} />}
      <p className={styles.footnote}>{PRODUCTS.footnote}</p>
    </div>
  );
}
