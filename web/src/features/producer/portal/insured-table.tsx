import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { DUE_DATE } from '@cobijo/domain/membership/cover-dates';
import { claimStatusOn } from '@cobijo/domain/people/members/claim-summary';
import { isRunning } from '@cobijo/domain/membership/states';
import { CLIENT_STATE_NAMES, clientOn } from '@cobijo/domain/producers/client-standing';
import type { InsuredRow } from '@cobijo/domain/producers/records';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import { telephoneLink } from '@/lib/telephone-link';
import { useToday } from '@/lib/use-today';
import { ClaimBadge } from '@/shared/cover/claims/claim-badge';
import styles from '@/shared/producers/producers.module.css';
import { Badge } from '@/ui/badge';
import { Muted } from '@/ui/layout';
import { Table } from '@/ui/table';

const NOTHING = '—';
const HEADINGS = ['Nombre', 'Plan', 'DNI', 'Póliza', DUE_DATE, 'Estado'];

export const ClientPhone = ({ phone }: { phone: string }) => (
  <a href={telephoneLink(phone)} className={styles.contact}>
    {formatPhone(phone)}
  </a>
);

function Row({ row, today }: { row: InsuredRow; today: Day }) {
  const { state, plan, policyNumber, dueDate } = clientOn(row, today);
  return (
    <tr>
      <th scope="row">
        {row.name}
        <Muted small>{row.email}</Muted>
        {row.phone && <ClientPhone phone={row.phone} />}
      </th>
      <td data-label="Plan">{plan ? planLabel(plan) : NOTHING}</td>
      <td data-label="DNI">{row.dni || NOTHING}</td>
      <td data-label="Póliza">{policyNumber ?? NOTHING}</td>
      <td data-label={DUE_DATE}>{dueDate ? formatDay(dueDate) : NOTHING}</td>
      <td data-label="Estado" className={row.claims && styles.withClaims}>
        <Badge tone={state === 'active' ? 'success' : 'danger'}>{CLIENT_STATE_NAMES[state]}</Badge>
        {row.endsOn && isRunning(state) && (
          <Muted small>Baja desde el {formatDay(row.endsOn)}</Muted>
        )}
        {row.membership.inReview && state !== 'pending' && <Muted small>Pago en revisión</Muted>}
        {row.claims?.map((claim) => (
          <Muted key={claim.number} small className={styles.claim}>
            Siniestro {claim.number}, del {formatDay(claim.reportedOn)}{' '}
            <ClaimBadge status={claimStatusOn(claim, today)} />
          </Muted>
        ))}
      </td>
    </tr>
  );
}

export function InsuredTable({ rows }: { rows: InsuredRow[] }) {
  const today = useToday();
  return (
    <Table label="Asegurados" headings={HEADINGS}>
      {rows.map((row) => (
        <Row key={row.id} row={row} today={today} />
      ))}
    </Table>
  );
}
