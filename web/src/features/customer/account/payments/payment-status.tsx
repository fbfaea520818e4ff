import { isLeftToDebit } from '@cobijo/domain/billing/cards/debit';
import { debitPhase } from '@cobijo/domain/billing/cards/debit-phase';
import { isLeaving } from '@cobijo/domain/membership/ending';
import type { Standing } from '@cobijo/domain/membership/standing';
import { isRunning } from '@cobijo/domain/membership/states';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { EndingNotice } from '@/shared/cover/ending-notice';
import { Notice } from '@/ui/notice';
import { DebitInProgress } from './debit/debit-in-progress';
import { Leaving } from './leaving';
import { NoPlan, EndedPlan, PendingPlan } from './outside-term';
import { InGrace, Suspended } from './overdue';
import { RenewalInReview } from './renewal';
import { UpToDate } from './up-to-date';

interface PaymentStatusProps {
  standing: Standing;
  /** Money of theirs awaits an admin, so they are not urged to pay again. */
  hasHeldPayment: boolean;
}

const LeavingInReview = () => (
  <Notice title="Pago en revisión">
    Estamos verificando su pago. Si no le agrega cobertura, se lo devolvemos completo.
  </Notice>
);

/** What the member owes today, and how to pay it. */
export function PaymentStatus({ standing, hasHeldPayment }: PaymentStatusProps) {
  const member = useMember();
  const today = useToday();
  const phase = debitPhase(member, today);
  if (
    'term' in standing &&
    isRunning(standing.state) &&
    standing.term.ending &&
    isLeaving(standing.term)
  ) {
    return (
      <>
        {standing.inReview && <LeavingInReview />}
        <Leaving term={standing.term} ending={standing.term.ending} />
      </>
    );
  }
  const isAwaited = phase === 'scheduled' && !standing.inReview && isLeftToDebit(member, today);
  const isCollecting = phase === 'starting' || phase === 'retrying' || isAwaited;
  // A suspended member has no cover, which must not be softened by a debit under way.
  const awaitsPremium = !['active', 'pending', 'suspended'].includes(standing.state);
  if (isCollecting && awaitsPremium && !hasHeldPayment)
    return <DebitInProgress standing={standing} />;

  switch (standing.state) {
    case 'none':
      return <NoPlan hasHeldPayment={hasHeldPayment} />;
    case 'pending':
      return <PendingPlan />;
    case 'active':
      return (
        <>
          {standing.inReview && <RenewalInReview />}
          <EndingNotice term={standing.term}>
            Tiene cobertura hasta el {formatDay(standing.coveredThrough)} inclusive.
          </EndingNotice>
          <UpToDate standing={standing} />
        </>
      );
    case 'grace':
      return (
        <InGrace
          standing={standing}
          coveredThrough={standing.coveredThrough}
          hasHeldPayment={hasHeldPayment}
        />
      );
    case 'suspended':
      return <Suspended standing={standing} hasHeldPayment={hasHeldPayment} />;
    case 'lapsed':
    case 'ended':
      return <EndedPlan standing={standing} hasHeldPayment={hasHeldPayment} />;
  }
}
