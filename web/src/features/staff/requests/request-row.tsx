import { fullName } from '@cobijo/domain/people/members/records';
import type { Permission } from '@cobijo/domain/people/staff/permissions';
import { collections } from '@cobijo/domain/registry/collections';
import { isPending, type MemberRequest } from '@cobijo/domain/rights/requests/records';
import { KIND_NAMES } from '@cobijo/domain/rights/requests/wording';
import { formatDay, formatInstant } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { formatMoney } from '@cobijo/domain/shared/money';
import { ERASED_NAME } from '@cobijo/domain/shared/personal-data/declaration';
import { useId } from 'react';
import { Link } from 'react-router-dom';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { paths } from '@/lib/paths';
import { usePermissions } from '@/lib/session/use-may';
import { RequestBadge } from '@/shared/rights/request-badge';
import { DebitStoppingNotice } from '@/shared/staff/debit-stopping-notice';
import { DueBadge } from '@/shared/staff/due-badge';
import { PayoutActions } from '@/shared/staff/refund-payout';
import styles from '@/shared/staff/review-row.module.css';
import { Button } from '@/ui/button';
import { DescriptionList } from '@/ui/description-list';
import { Cluster, Muted, Stack } from '@/ui/layout';
import type { PendingDecision } from './decision-dialog';
import { decisionsFor, type Decision } from './decisions';
import { RequestContext } from './request-context';

const CHANNELS = { site: 'Sitio, sin sesión', account: 'Su cuenta', office: 'Administración' };

const factsOf = ({ code, requestedOn, channel, refund }: MemberRequest) => [
  { term: 'Código', value: code },
  { term: 'Fecha', value: formatDay(requestedOn) },
  refund
    ? { term: 'Importe', value: <strong>{formatMoney(refund.amount)}</strong> }
    : { term: 'Origen', value: CHANNELS[channel] },
];

/** What people wrote, which needs the row's whole width. */
const textsOf = ({ typed, detail, answer }: MemberRequest) =>
  [
    {
      term: 'Datos que escribió',
      value: typed && [typed.email, formatCuil(typed.cuil)].filter(Boolean).join(' · '),
    },
    { term: 'Qué pide', value: detail },
    { term: 'Respuesta', value: answer },
  ].filter(({ value }) => value);

const LEFT_TO: Partial<Record<Permission, string>> = {
  'money.manage': 'Este reintegro lo paga Tesorería.',
  'requests.handle': 'Esta solicitud la resuelve Atención al cliente.',
  'members.erase': 'Solo la dirección puede eliminar los datos.',
};

interface DecisionsProps {
  request: MemberRequest;
  onChoose: (decision: Decision) => void;
}

/** The buttons that this person may press, and who has the rest. */
function Decisions({ request, onChoose }: DecisionsProps) {
  const may = usePermissions();
  const decisions = decisionsFor(request);
  const withheld = decisions.find(({ permission }) => !may(permission));
  return (
    <>
      {withheld && <Muted>{LEFT_TO[withheld.permission]}</Muted>}
      {request.payoutId && <PayoutActions payoutId={request.payoutId} />}
      {decisions
        .filter(({ permission }) => may(permission))
        .map((decision) => (
          <Button
            key={decision.label}
            variant={decision.variant}
            onClick={() => onChoose(decision)}
          >
            {decision.label}
          </Button>
        ))}
    </>
  );
}

interface RequestRowProps {
  request: MemberRequest;
  onDecide: (deciding: PendingDecision) => void;
}

export function RequestRow({ request, onDecide }: RequestRowProps) {
  const { kind, memberId, status, dueOn, closedAt } = request;
  const titleId = useId();
  const member = dataOf(useLiveRecord(memberId ? collections.members.doc(memberId) : null));
  const absent = memberId ? ERASED_NAME : 'Titular desconocido';
  const name = member === undefined ? '…' : member ? fullName(member) : absent;
  const subject = `${KIND_NAMES[kind]}: ${name}`;
  return (
    <article className={styles.row} aria-labelledby={titleId}>
      <Stack gap={3}>
        <div className={styles.heading}>
          <h2 id={titleId}>
            {KIND_NAMES[kind]}:{' '}
            {member ? <Link to={paths.adminMember(member.id)}>{name}</Link> : name}
          </h2>
          <Cluster gap={2}>
            {status === 'unconfirmed' && <RequestBadge status={status} />}
            {isPending(request) && <DueBadge dueOn={dueOn} />}
          </Cluster>
        </div>
        <DescriptionList layout="grid" items={factsOf(request)} />
        {textsOf(request).map((text) => (
          <DescriptionList key={text.term} layout="grid" items={[text]} />
        ))}
        <RequestContext request={request} member={member} />
        {request.effect && <DebitStoppingNotice member={member} />}
      </Stack>
      <div className={styles.decisions}>
        {isPending(request) ? (
          <Decisions request={request} onChoose={(decision) => onDecide({ decision, subject })} />
        ) : (
          <Cluster justify="between" gap={2}>
            <RequestBadge status={status} />
            {closedAt && <Muted small>{formatInstant(closedAt)}</Muted>}
          </Cluster>
        )}
      </div>
    </article>
  );
}
