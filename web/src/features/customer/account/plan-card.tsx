import { isSameChoice } from '@cobijo/domain/billing/orders/quote';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { PLANS } from '@cobijo/domain/catalogue/plans';
import { BILLING_NAMES } from '@cobijo/domain/catalogue/prices';
import { isLeaving } from '@cobijo/domain/membership/ending';
import { lastPaidDayOf } from '@cobijo/domain/membership/last-paid-day';
import { isCovered } from '@cobijo/domain/membership/states';
import { fullName } from '@cobijo/domain/people/members/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import type { ReactNode } from 'react';
import { useMember } from '@/lib/session/session';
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
  const expiresOn = lastPaidDayOf(term);
  // Someone who is leaving has no premium falling due, even past their paid time.
  const expiryName = isLeaving(term) && state !== 'active' ? 'Pago hasta' : 'Vencimiento';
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
          ...(expiresOn ? [{ term: expiryName, value: formatDay(expiresOn) }] : []),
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
