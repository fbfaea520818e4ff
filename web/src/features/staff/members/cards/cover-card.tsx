import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { coveredThroughFact, dueDateFact } from '@cobijo/domain/membership/cover-dates';
import { ENDING_NAMES, isLeaving, mayBeMistaken } from '@cobijo/domain/membership/ending';
import { standingOn, type Standing } from '@cobijo/domain/membership/standing';
import type { DebitStatus } from '@cobijo/domain/people/members/debit';
import type { Member } from '@cobijo/domain/people/members/records';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { useMay } from '@/lib/session/use-may';
import { useToday } from '@/lib/use-today';
import { StateBadge } from '@/shared/cover/state-badge';
import { DebitStoppingNotice } from '@/shared/staff/debit-stopping-notice';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Cluster, Muted } from '@/ui/layout';
import { DialogButton } from '../actions/dialog-button';
import { EndCoverDialog } from '../actions/end-cover-dialog';
import { RevokeEndingButton } from '../actions/revoke-ending-button';
import { RefundNotice } from '../refund-notice';

const DEBIT_NAMES: Record<DebitStatus, string> = {
  pending: 'Sin aceptar',
  authorized: 'Activo',
  paused: 'En pausa',
  cancelled: 'Cancelado',
};

function debitName(debit: Member['debit']): string {
  if (!debit) return 'No tiene';
  if (debit.isStopping) return 'Baja pendiente';
  return debit.isRetrying ? 'Reintentando un cobro' : DEBIT_NAMES[debit.status];
}

function turningDay(standing: Standing) {
  switch (standing.state) {
    case 'suspended':
      if (!standing.resumesOn && isLeaving(standing.term)) return null;
      return standing.resumesOn
        ? { term: 'Se reanuda el', value: formatDay(standing.resumesOn) }
        : { term: 'Puede pagar hasta', value: formatDay(standing.lastDay) };
    case 'lapsed':
    case 'ended':
      return { term: 'Terminó el', value: formatDay(standing.since) };
    default:
      return null;
  }
}

function factsOf({ debit }: Member, standing: Standing, today: Day) {
  if (!('term' in standing)) return [];
  const { policyNumber, enteredOn, ending } = standing.term;
  return [
    { term: 'Plan', value: planLabel(standing.plan) },
    { term: 'Póliza', value: policyNumber },
    { term: 'Ingreso', value: enteredOn ? formatDay(enteredOn) : 'No informado' },
    ...dueDateFact(standing.term),
    ...coveredThroughFact(standing.term, today),
    turningDay(standing),
    { term: 'Débito automático', value: debitName(debit) },
    ending && {
      term: 'Baja',
      value: `${ENDING_NAMES[ending.reason]}, desde el ${formatDay(ending.endsOn)}`,
    },
  ].filter((fact) => fact !== null);
}

export function CoverCard({ member }: { member: Member }) {
  const today = useToday();
  const mayHandle = useMay('requests.handle');
  const standing = standingOn(member.membership, today);
  const facts = factsOf(member, standing, today);
  const { term } = member.membership;
  // A death may be learnt of after the term has lapsed, or be earlier than its recorded ending.
  const canEnd = term && term.ending?.reason !== 'unpaid';
  return (
    <Card title="Cobertura" action={<StateBadge state={standing.state} />}>
      {facts.length > 0 ? (
        <DescriptionList layout="grid" items={facts} />
      ) : (
        <Muted>No tiene una póliza vigente.</Muted>
      )}
      <DebitStoppingNotice member={member} />
      {term?.ending && <RefundNotice member={member} term={term} />}
      {mayHandle && canEnd && (
        <Cluster>
          <DialogButton
            label={term.ending ? 'Adelantar la baja' : 'Dar de baja'}
            dialog={(close) => <EndCoverDialog member={member} term={term} onClose={close} />}
          />
          {term.ending && <RevokeEndingButton member={member} />}
        </Cluster>
      )}
      {mayHandle && term && !canEnd && mayBeMistaken(member.terms.at(-1)?.ending) && (
        <Cluster>
          <RevokeEndingButton member={member} />
        </Cluster>
      )}
    </Card>
  );
}
