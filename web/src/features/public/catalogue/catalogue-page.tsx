import { findPlan } from '@cobijo/domain/catalogue/find-plan';
import { ArrowLeft } from 'lucide-react';
import { useParams } from 'react-router-dom';
import { CATALOGUE, planPage, PRODUCTS } from '@/content/catalogue';
import { EVERY_PLAN, paths } from '@/lib/paths';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Container } from '@/ui/layout';
import { Main } from '@/ui/main';
import { Notice } from '@/ui/notice';
import { SectionHeading } from '@/ui/section-heading';
import styles from './catalogue-page.module.css';
import { PlanCards } from './plan-cards';
import { PlanDetail } from './plan-detail';

export function CataloguePage({ onIntent }: { onIntent: () => void }) {
  const { id = EVERY_PLAN } = useParams();
  const plan = findPlan(id);
  const { title } = plan ? planPage(plan) : CATALOGUE;
  const isUnknown = !plan && id.toLowerCase() !== EVERY_PLAN;
  return (
    <Main title={title} className={styles.main}>
      <Container>
        <SectionHeading as="h1" {...PRODUCTS} heading={plan ? title : PRODUCTS.heading} />
        {isUnknown && (
          <div className={styles.unknown}>
            <Notice title="No encontramos ese plan">
              Puede que el enlace esté mal escrito. Estos son los planes que ofrecemos hoy.
            </Notice>
          </div>
        )}
        {plan ? (
          <div className={styles.single}>
            <PlanCards plans={[plan]} heading="h2" onIntent={onIntent} />
            <Card title="Qué incluye">
              <PlanDetail plan={plan} />
            </Card>
            <ButtonLink to={paths.allPlans} variant="ghost" icon={ArrowLeft} className={styles.all}>
              Ver todos los planes
            </ButtonLink>
          </div>
        ) : (
          <PlanCards heading="h2" onIntent={onIntent} />
        )}
      </Container>
    </Main>
  );
}
