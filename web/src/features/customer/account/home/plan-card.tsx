import { isSameChoice } from '@cobijo/domain/billing/orders/quote';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { PLANS } from '@cobijo/domain/catalogue/plans';
import { BILLING_NAMES } from '@cobijo/domain/catalogue/prices';
import { comingPlans } from '@cobijo/domain/membership/coming-plans';
import { coveredThroughFact, dueDateFact } from '@cobijo/domain/membership/cover-dates';
import { shownStateOn } from '@cobijo/domain/membership/shown-state';
import { isCovered } from '@cobijo/domain/membership/states';
import { fullName } from '@cobijo/domain/people/members/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { ChevronRight } from 'lucide-react';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { StateBadge } from '@/shared/cover/state-badge';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Muted } from '@/ui/layout';
import type { StandingInTerm } from '../standings';
import styles from './home.module.css';

export function PlanCard({ standing: { term, plan, state } }: { standing: StandingInTerm }) {
  const member = useMember();
  const today = useToday();
  // While all is paid and the policy goes on, the only date to remember is the day to pay.
  const isUpToDate = state === 'active' && !term.ending;
  const change = comingPlans(term, today).find(({ value }) => !isSameChoice(plan, value));
  return (
    <Card
      title={PLANS[plan.planId].title}
      action={<StateBadge state={shownStateOn(member.membership, today)} />}
      className={styles.card}
    >
      <DescriptionList
        layout="grid"
        items={[
          { term: 'Titular', value: fullName(member) },
          ...dueDateFact(term),
          { term: 'Póliza', value: term.policyNumber },
          ...(isUpToDate
            ? [{ term: 'Facturación', value: BILLING_NAMES[plan.billing] }]
            : coveredThroughFact(term, today)),
        ]}
      />
      {isCovered(state) && change && (
        <Muted small>
          Ya pagó su cambio a {planLabel(change.value)}: rige desde el {formatDay(change.from)}.
        </Muted>
      )}
      <Link to={paths.cover} className={styles.more}>
        Qué me cubre hoy
        <ChevronRight size={20} />
      </Link>
    </Card>
  );
}
