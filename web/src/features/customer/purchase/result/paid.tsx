import { describeDueDate } from '@cobijo/domain/membership/cover-dates';
import { isLeaving } from '@cobijo/domain/membership/ending';
import { describeCoverLeft } from '@cobijo/domain/membership/ending-wording';
import { standingOn, type Standing } from '@cobijo/domain/membership/standing';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { useEffect, type ReactNode } from 'react';
import { planChoice } from '@/lib/browser-memory';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { HeldPaymentsNotice } from '@/shared/billing/held-payments-notice';
import { useHeldPayments } from '@/shared/billing/use-held-payments';
import { Card } from '@/ui/card';
import { ContinueLink, Result } from './result';

function coverNews(standing: Standing, today: Day) {
  if ('term' in standing && isLeaving(standing.term))
    return `Su póliza tiene fecha de baja. ${describeCoverLeft(standing.term, today)}`;
  if (standing.state === 'active') return describeDueDate(standing.term);
  if (standing.state === 'suspended' && standing.resumesOn)
    return `Su cobertura se reanuda el ${formatDay(standing.resumesOn)}.`;
  return 'Ya lo acreditamos.';
}

export function Paid({ children }: { children: ReactNode }) {
  const member = useMember();
  const today = useToday();
  const standing = standingOn(member.membership, today);
  const held = useHeldPayments(member.id);
  useEffect(() => {
    planChoice.clear();
  }, []);
  return (
    <Result
      illustration="done"
      title="¡Pago exitoso!"
      text={`${coverNews(standing, today)} El comprobante está en su cuenta y le llega por correo.`}
      actions={<ContinueLink />}
    >
      <HeldPaymentsNotice payments={held} />
      <Card>{children}</Card>
    </Result>
  );
}

export const PaidOtherwise = () => (
  <Result
    illustration="document"
    title="Esta orden ya estaba paga"
    text="La acreditamos con otro pago, así que no hace falta que vuelva a pagar. Si también se le cobró este, le avisaremos por correo."
    actions={<ContinueLink />}
  >
    <HeldPaymentsNotice payments={useHeldPayments(useMember().id)} />
  </Result>
);
