import { readyDeclaration } from '@cobijo/domain/billing/orders/purchase';
import { declarationRoutes } from '@cobijo/domain/cover/declarations/downloads';
import { REVIEW_RULE } from '@cobijo/domain/cover/underwriting/entry';
import type { Member } from '@cobijo/domain/people/members/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { FileButton } from '@/shared/files/file-button';
import { Notice } from '@/ui/notice';

export interface PolicyProps {
  /** The member has a running term, and was asked for a new declaration. */
  hasPolicy: boolean;
}

export const receivedDeclaration = (member: Member, hasPolicy: boolean) =>
  hasPolicy && !member.declarationRequestedOn ? member.declaration : readyDeclaration(member);

export const onwardLabel = ({ membership }: Member, hasPolicy: boolean) =>
  membership.inReview || hasPolicy ? 'Volver a mi cuenta' : 'Continuar con el pago';

export function ReceivedNotice({ hasPolicy }: PolicyProps) {
  const member = useMember();
  const declaration = receivedDeclaration(member, hasPolicy);
  if (!declaration) return null;
  return (
    <Notice
      tone="success"
      title={`Recibimos su declaración el ${formatDay(declaration.declaredOn)}`}
      action={
        <FileButton
          route={declarationRoutes.declaration(member.id, declaration.id)}
          mode="view"
          variant="secondary"
          size="sm"
        >
          Ver declaración
        </FileButton>
      }
    >
      {hasPolicy
        ? 'No tiene que hacer nada más.'
        : `Puede reemplazarla hasta que se acredite su primer pago. ${REVIEW_RULE}`}
    </Notice>
  );
}

export function InReviewNotice({ hasPolicy }: PolicyProps) {
  const { membership } = useMember();
  const today = useToday();
  if (!membership.inReview || hasPolicy) return null;
  return (
    <Notice tone="warning" title="Tiene un pago en revisión">
      La cobertura no puede empezar antes del día de la declaración. Si la reemplaza ahora, empezará
      el {formatDay(today)}, aunque haya pagado antes.
    </Notice>
  );
}

export function OutdatedNotice() {
  if (!useMember().declaration?.isOutdated) return null;
  return (
    <Notice tone="warning" title="Necesitamos una nueva declaración">
      Cambió el nombre, el CUIL o la fecha de nacimiento del titular, y la que presentó lleva los
      datos anteriores.
    </Notice>
  );
}
