import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { DUE_DATE } from '@cobijo/domain/membership/cover-dates';
import { clientOn } from '@cobijo/domain/producers/client-standing';
import type { InsuredRow } from '@cobijo/domain/producers/records';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { telephoneLink } from '@/lib/telephone-link';
import { useToday } from '@/lib/use-today';
import styles from '@/shared/producers/producers.module.css';
import { EmailAddress } from '@/ui/email-address';
import { Muted } from '@/ui/layout';
import { Table } from '@/ui/table';
import { ClientState } from './client-state';

const NOTHING = '—';
const HEADINGS = ['Nombre', 'Plan', 'DNI', 'Póliza', DUE_DATE, 'Estado'];

export const ClientPhone = ({ phone }: { phone: string }) => (
  <a href={telephoneLink(phone)} className={styles.contact}>
    {formatPhone(phone)}
  </a>
);

function Row({ row, today }: { row: InsuredRow; today: Day }) {
  const { plan, policyNumber, dueDate } = clientOn(row, today);
  return (
    <tr className={styles.opens}>
      <th scope="row">
        <Link to={paths.producerClient(row.id)} className={styles.opener}>
          {row.name}
        </Link>
        {row.email && (
          <Muted small>
            <EmailAddress>{row.email}</EmailAddress>
          </Muted>
        )}
        {row.carer && <Muted small>A cargo de {row.carer.name}</Muted>}
        {row.phone && <ClientPhone phone={row.phone} />}
      </th>
      <td data-label="Plan">{plan ? planLabel(plan) : NOTHING}</td>
      <td data-label="DNI">{row.dni || NOTHING}</td>
      <td data-label="Póliza">{policyNumber ?? NOTHING}</td>
      <td data-label={DUE_DATE}>{dueDate ? formatDay(dueDate) : NOTHING}</td>
      <td data-label="Estado" className={row.claims && styles.withClaims}>
        <ClientState row={row} today={today} />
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
