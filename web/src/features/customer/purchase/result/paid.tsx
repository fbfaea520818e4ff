import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { standingOn, type Standing } from '@cobijo/domain/membership/standing';
import { useEffect, type ReactNode } from 'react';
import { planChoice } from '@/lib/browser-memory';
import { useHeldPayments } from '@/shared/billing/use-held-payments';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { Card } from '@/ui/card';
import { HeldPaymentsNotice } from '@/shared/billing/held-payments-notice';
import { ContinueLink, Result } from './result';

function coverNews(standing: Standing) {
  if (standing.state === 'active')
    return `Su cobertura está paga hasta el ${formatDay(standing.term.chargeDate)}.`;
  if (standing.state === 'suspended' && standing.resumesOn)
    return `Su cobertura se reanuda el ${formatDay(standing.resumesOn)}.`;
  return 'Ya lo acreditamos.';
}

export function Paid({ children }: { children: ReactNode }) {
  const member = useMember();
  const standing = standingOn(member.membership, useToday());
  const held = useHeldPayments(member.id);
  useEffect(() => {
    planChoice.clear();
  }, []);
  return (
    <Result
      illustration="done"
      title="¡Pago exitoso!"
      text={`${coverNews(standing)} El comprobante está en su cuenta y le llega por correo.`}
      actions={<ContinueLink />}
    >
      <HeldPaymentsNotice payments={held} />
      <Card>{children}</Card>
    </Result>
  );
}
