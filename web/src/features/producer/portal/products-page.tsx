import { ALL_PLANS, featuresOf } from '@cobijo/domain/catalogue/plans';
import { formatRate } from '@cobijo/domain/shared/rate';
import { settings } from '@cobijo/domain/shared/settings';
import { paths, REFERRAL_PARAMETER } from '@/lib/paths';
import { usePrices } from '@/shared/billing/use-prices';
import { Card } from '@/ui/card';
import { CheckList } from '@/ui/check-list';
import { Muted } from '@/ui/layout';
import { Main, PageHeading } from '@/ui/page';
import { PlanPrice } from '@/shared/billing/plan-price';
import styles from '@/shared/producers/producers.module.css';
import { ShareLink } from './share-link';
import { useProducer } from './use-producer';

export function ProductsPage() {
  const { dni, commissionRate } = useProducer();
  const prices = usePrices();
  const linkTo = (path: string) => `${window.location.origin}${path}?${REFERRAL_PARAMETER}=${dni}`;
  return (
    <Main title="Productos">
      <PageHeading
        title="Productos"
        lead={`Quien abra uno de estos enlaces ya lo tiene a usted como productor al registrarse. Su comisión es el ${formatRate(commissionRate)} de cada pago cobrado.`}
      />
      <div className={styles.plans}>
        {ALL_PLANS.map((plan) => (
          <Card key={plan.id} title={plan.title}>
            <Muted small>
              Para ingresar de {plan.entryAge.min} a {plan.entryAge.max} años
            </Muted>
            <PlanPrice prices={prices} planId={plan.id} />
            <CheckList items={featuresOf(plan)} />
            <ShareLink
              subject={plan.title}
              url={linkTo(paths.plan(plan))}
              message={`Conozca el plan ${plan.title} de ${settings.brand}:`}
              fileName={`qr-${plan.id}`}
            />
          </Card>
        ))}
      </div>
      <Card title="Todos los planes" tone="soft">
        <Muted>Un solo enlace para su tarjeta, su firma o sus redes.</Muted>
        <ShareLink
          subject="todos los planes"
          url={linkTo(paths.allPlans)}
          message={`Conozca los planes de ${settings.brand}:`}
          fileName="qr-planes"
        />
      </Card>
    </Main>
  );
}
