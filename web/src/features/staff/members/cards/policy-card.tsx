import { policyRoutes } from '@cobijo/domain/cover/policies/downloads';
import { ENDING_NAMES } from '@cobijo/domain/membership/ending';
import type { DebitStatus } from '@cobijo/domain/people/members/debit';
import type { Member } from '@cobijo/domain/people/members/records';
import { dayOf } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { FileButton } from '@/shared/files/file-button';
import { Permitted } from '@/shared/staff/permitted';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Cluster } from '@/ui/layout';
import { RefundNotice } from '../refund-notice';

const DEBIT_NAMES: Record<DebitStatus, string> = {
  pending: 'Sin aceptar',
  authorized: 'Activo',
  paused: 'En pausa',
  cancelled: 'Cancelado',
};

const LINK = { mode: 'view', variant: 'ghost', size: 'sm' } as const;

function debitName(debit: Member['debit']): string {
  if (!debit) return 'No tiene';
  if (debit.isStopping) return 'Baja pendiente';
  return debit.isRetrying ? 'Reintentando un cobro' : DEBIT_NAMES[debit.status];
}

export function PolicyCard({ member }: { member: Member }) {
  const { term } = member.membership;
  const entry = term && (term.enteredOn ? formatDay(term.enteredOn) : 'No informado');
  const facts = [
    { term: 'Cuenta creada', value: formatDay(dayOf(member.createdAt)) },
    entry ? { term: 'Ingreso', value: entry } : null,
    { term: 'Débito automático', value: debitName(member.debit) },
    term?.ending && {
      term: 'Baja',
      value: `${ENDING_NAMES[term.ending.reason]}, desde el ${formatDay(term.ending.endsOn)}`,
    },
  ].filter((fact) => !!fact);
  return (
    <Card title="Póliza">
      <DescriptionList layout="grid" items={facts} />
      {term && !term.isVoid && (
        <Cluster gap={2}>
          <FileButton
            route={policyRoutes.policyWithoutHealth(member.id, String(term.id))}
            {...LINK}
          >
            Póliza sin datos de salud
          </FileButton>
          <Permitted to="health.review">
            <FileButton route={policyRoutes.policy(member.id, String(term.id))} {...LINK}>
              Póliza completa
            </FileButton>
          </Permitted>
        </Cluster>
      )}
      {term?.ending && <RefundNotice member={member} term={term} />}
    </Card>
  );
}
