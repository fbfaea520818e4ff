import { isSameChoice } from '@cobijo/domain/billing/orders/quote';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { PLANS } from '@cobijo/domain/catalogue/plans';
import { BILLING_NAMES } from '@cobijo/domain/catalogue/prices';
import { coveredThroughFact, dueDateFact } from '@cobijo/domain/membership/cover-dates';
import { isCovered } from '@cobijo/domain/membership/states';
import { fullName } from '@cobijo/domain/people/members/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import type { ReactNode } from 'react';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { StateBadge } from '@/shared/cover/state-badge';
import { Card } from '@/ui/card';
import { cx } from '@/ui/cx';
import { DescriptionList } from '@/ui/description-list';
import { Cluster, Muted } from '@/ui/layout';
import styles from './account.module.css';
import type { StandingInTerm } from './standings';

export function PlanCard({
  standing,
  children,
}: {
  standing: StandingInTerm;
  children?: ReactNode;
}) {
  const member = useMember();
  const { term, plan, state } = standing;
  const today = useToday();
  // While all is paid and the policy goes on, the only date to remember is the day to pay.
  const isUpToDate = state === 'active' && !term.ending;
  const hasCover = isCovered(state);
  return (
    <Card tone={hasCover ? 'brand' : 'plain'} className={cx(hasCover && styles.credential)}>
      <Cluster justify="between">
        <div>
          <Muted small>Plan {BILLING_NAMES[plan.billing]}</Muted>
          <h2 className={styles.planName}>{PLANS[plan.planId].title}</h2>
        </div>
        <StateBadge state={state} />
      </Cluster>
      <DescriptionList
        layout="grid"
        items={[
          { term: 'Titular', value: fullName(member) },
          { term: 'Póliza', value: term.policyNumber },
          ...(term.enteredOn ? [{ term: 'Ingreso', value: formatDay(term.enteredOn) }] : []),
          ...dueDateFact(term),
          ...(isUpToDate ? [] : coveredThroughFact(term, today)),
        ]}
      />
      {hasCover && !isSameChoice(plan, term.renewsAs) && (
        <Muted small>
          Ya pagó su cambio a {planLabel(term.renewsAs)}: rige al terminar este período.
        </Muted>
      )}
      {children}
    </Card>
  );
}
