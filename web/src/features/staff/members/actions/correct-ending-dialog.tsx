import { dueDateFact } from '@cobijo/domain/membership/cover-dates';
import {
  ENDING_NAMES,
  withEndingRevoked,
  type CorrectableEnding,
} from '@cobijo/domain/membership/ending';
import { replayMembership } from '@cobijo/domain/membership/replay';
import type { Member } from '@cobijo/domain/people/members/records';
import { revokeEndingSchema } from '@cobijo/domain/rights/requests/operations';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { callOperation } from '@/lib/call-operation';
import { useToday } from '@/lib/use-today';
import { useLedgerToReplay } from '@/shared/billing/use-ledger';
import { StateBadge } from '@/shared/cover/state-badge';
import { DescriptionList } from '@/ui/description-list';
import { ReasonDialog, type MemberDialogProps } from './reason-dialog';

function CoverOnceCorrected({ member }: { member: Member }) {
  const today = useToday();
  const ledger = useLedgerToReplay(member);
  const latest = member.terms.at(-1);
  if (!ledger || !latest) return null;
  const terms = member.terms.with(-1, withEndingRevoked(latest));
  const { birthDate, membership } = member;
  const history = { terms, ledger, birthDate, inReview: membership.inReview };
  const { state, term } = replayMembership(history, today);
  const kept = latest.replacedEnding;
  return (
    <DescriptionList
      layout="grid"
      items={[
        { term: 'Hoy quedaría', value: <StateBadge state={state} /> },
        ...(term ? dueDateFact(term) : []),
        ...(kept
          ? [
              {
                term: 'Se mantiene',
                value: `${ENDING_NAMES[kept.reason]}, desde el ${formatDay(kept.endsOn)}`,
              },
            ]
          : []),
      ]}
    />
  );
}

/** Takes back a death or a fraud that was recorded by mistake. */
export const CorrectEndingDialog = ({
  member,
  ending,
  onClose,
}: MemberDialogProps & { ending: CorrectableEnding }) => (
  <ReasonDialog
    title="Corregir una baja por error"
    initialValues={{ memberId: member.id, reason: ending.reason }}
    schema={revokeEndingSchema()}
    submitLabel="Quitar la baja"
    successMessage="La baja quedó sin efecto"
    onSubmit={(values) => callOperation('revokeEnding', values)}
    onClose={onClose}
  >
    <p>
      Quita la baja por {ENDING_NAMES[ending.reason].toLowerCase()} del {formatDay(ending.endsOn)} y
      cierra su reintegro. La cobertura se calcula como si la baja no hubiera existido, así que se
      deben las cuotas que vencieron mientras tanto. Le avisamos al titular por correo.
    </p>
    <CoverOnceCorrected member={member} />
    {member.debit && (
      <p>El débito automático no se reanuda solo: el titular debe activarlo de nuevo.</p>
    )}
  </ReasonDialog>
);
