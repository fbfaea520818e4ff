import { reportableDays } from '@cobijo/domain/billing/orders/payment-day';
import { coverHeadline } from '@cobijo/domain/cover/member-tasks/cover-headline';
import { purchaseTask } from '@cobijo/domain/cover/member-tasks/purchase-task';
import { isLeaving } from '@cobijo/domain/membership/ending';
import { settings } from '@cobijo/domain/shared/settings';
import type { ComponentProps, ReactNode } from 'react';
import { dataOf } from '@/lib/live/live';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { ReviewFacts } from '@/shared/billing/review-facts';
import { useOpenOrder } from '@/shared/billing/use-open-order';
import { Badge } from '@/ui/badge';
import { Card } from '@/ui/card';
import { Illustration } from '@/ui/illustration';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { Loading } from '@/ui/states';
import type { StandingInTerm } from '../standings';
import { TaskNotice } from '../tasks/task-notice';
import styles from './payments.module.css';
import { RefundOwed } from './refund-owed';

interface HeadlineProps {
  illustration: ComponentProps<typeof Illustration>['name'];
  children: ReactNode;
}

function Headline({ illustration, children }: HeadlineProps) {
  const { title, detail } = coverHeadline(useMember(), useToday());
  return (
    <div className={styles.headline}>
      <Illustration name={illustration} />
      <Stack gap={3}>
        <h2>{title}</h2>
        <p>{detail}</p>
        {children}
      </Stack>
    </div>
  );
}

function Purchase({ hasHeldPayment }: { hasHeldPayment: boolean }) {
  const member = useMember();
  const today = useToday();
  const open = useOpenOrder();
  if (hasHeldPayment) return <Muted>Cuando resolvamos su pago, lo va a ver en esta página.</Muted>;
  if (open.status === 'loading') return <Loading />;
  return <TaskNotice task={purchaseTask({ member, openOrder: dataOf(open) }, today)} isFirst />;
}

export const NoPlan = ({ hasHeldPayment }: { hasHeldPayment: boolean }) => (
  <Card>
    <Headline illustration="shelter">
      <Purchase hasHeldPayment={hasHeldPayment} />
    </Headline>
  </Card>
);

export const PendingPlan = () => (
  <Card>
    <Headline illustration="review">
      <Cluster>
        <Badge tone="info">Pago en revisión</Badge>
      </Cluster>
      <Muted>
        No tiene que hacer nada más. Cuando esté aprobado, esta página se actualiza sola y le
        avisamos por correo.
      </Muted>
    </Headline>
    <ReviewFacts />
  </Card>
);

interface EndedPlanProps {
  standing: StandingInTerm;
  hasHeldPayment: boolean;
}

export function EndedPlan({ standing: { state, since, term }, hasHeldPayment }: EndedPlanProps) {
  const today = useToday();
  const hasJustLapsed =
    state === 'lapsed' && !isLeaving(term) && since >= reportableDays(today).min;
  return (
    <Card>
      <Headline illustration="shelter">
        {isLeaving(term) && <RefundOwed term={term} />}
        {term.ending?.reason === 'death' ? (
          <Muted>Para cualquier trámite, escríbanos.</Muted>
        ) : (
          <Purchase hasHeldPayment={hasHeldPayment} />
        )}
        {hasJustLapsed && !hasHeldPayment && (
          <Muted small>
            Si transfirió antes de que caducara, todavía puede avisarnos: entregue la declaración
            jurada e informe la transferencia con la fecha y el monto de ese día, o escríbanos a{' '}
            <a href={`mailto:${settings.emails.support}`}>{settings.emails.support}</a>.
          </Muted>
        )}
      </Headline>
    </Card>
  );
}
