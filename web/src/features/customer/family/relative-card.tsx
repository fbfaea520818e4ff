import { ENROLMENT } from '@cobijo/domain/catalogue/policy';
import { declarationRoutes } from '@cobijo/domain/cover/declarations/downloads';
import { relativeStateOn, type RelativeState } from '@cobijo/domain/cover/family/family-cover';
import { fullName } from '@cobijo/domain/people/members/records';
import { RELATION_NAMES, type Relative } from '@cobijo/domain/people/members/relative';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { coverRouteOf } from '@cobijo/domain/shared/site-routes';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { RELATIVE_BADGES, relativeDates } from '@/shared/cover/relative-status';
import { FileButton } from '@/shared/files/file-button';
import { Button, ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Cluster, Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';

const ADVICE: Partial<Record<RelativeState, string>> = {
  pending: `Le respondemos por correo dentro de los ${ENROLMENT.decisionDays} días. Hasta entonces no tiene cobertura.`,
  suspended: 'Recupera la cobertura junto con usted, cuando pague lo adeudado.',
  ended: 'Para que vuelva a tener cobertura hace falta un nuevo pedido.',
};

function removalLabel({ enteredOn, endsOn }: Relative, state: RelativeState) {
  if (!enteredOn) return state === 'pending' ? 'Retirar el pedido' : 'Quitar de la lista';
  return state === 'ended' || endsOn ? null : 'Dar de baja';
}

export function RelativeCard({ relative, onRemove }: { relative: Relative; onRemove: () => void }) {
  const { id: memberId, membership } = useMember();
  const today = useToday();
  const state = relativeStateOn(relative, membership, today);
  const removal = removalLabel(relative, state);
  return (
    <Card title={fullName(relative)} action={RELATIVE_BADGES[state]}>
      <DescriptionList
        layout="grid"
        items={[
          { term: 'Vínculo', value: RELATION_NAMES[relative.relation] },
          { term: 'CUIL', value: formatCuil(relative.cuil) },
          { term: 'Nacimiento', value: formatDay(relative.birthDate) },
        ]}
      />
      <Muted>
        {relativeDates(relative, membership, today)} {ADVICE[state]}
      </Muted>
      {relative.rejectionReason && (
        <Notice tone="warning" title="Motivo">
          {relative.rejectionReason}
        </Notice>
      )}
      <Cluster gap={2}>
        {state === 'covered' && (
          <ButtonLink to={coverRouteOf(relative.id)} variant="secondary" size="sm">
            Qué le cubre
          </ButtonLink>
        )}
        <FileButton
          route={declarationRoutes.declaration(memberId, relative.declarationId)}
          mode="view"
          variant="secondary"
          size="sm"
        >
          Declaración
        </FileButton>
        {removal && (
          <Button variant="ghost" size="sm" onClick={onRemove}>
            {removal}
          </Button>
        )}
      </Cluster>
    </Card>
  );
}
