import { featuresOf, PLANS, type PlanId } from '@cobijo/domain/catalogue/plans';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import type { PricesState } from '@/shared/billing/use-prices';
import { Card } from '@/ui/card';
import { CheckList } from '@/ui/check-list';
import { Muted } from '@/ui/layout';
import { PlanPrice } from '@/shared/billing/plan-price';
import styles from './chosen-plan.module.css';

interface ChosenPlanProps {
  planId: PlanId | null;
  prices: PricesState;
  /** Offers no way to the plans, from which a buyer would not come back to this form. */
  staysHere?: boolean;
}

export function ChosenPlan({ planId, prices, staysHere }: ChosenPlanProps) {
  if (!planId) {
    return (
      <Card tone="soft" title="Todavía no eligió un plan">
        <Muted>
          Puede elegirlo antes de pagar, o{' '}
          <Link to={paths.allPlans}>comparar los planes ahora</Link>. Lo que escriba acá queda
          guardado.
        </Muted>
      </Card>
    );
  }
  const plan = PLANS[planId];
  const change = !staysHere && (
    <Link to={paths.allPlans} className={styles.change}>
      Cambiar<span className="visually-hidden"> de plan</span>
    </Link>
  );
  return (
    <Card tone="brand" title={plan.title} action={change} className={styles.card}>
      <PlanPrice planId={planId} prices={prices} />
      <div className={styles.features}>
        <CheckList items={featuresOf(plan)} />
      </div>
    </Card>
  );
}
