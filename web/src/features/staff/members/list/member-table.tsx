import { arrearsOf } from '@cobijo/domain/billing/arrears/debt';
import { shownStateOn } from '@cobijo/domain/membership/shown-state';
import { formatMoney } from '@cobijo/domain/shared/money';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { DUE_DATE, dueDateOf } from '@cobijo/domain/membership/cover-dates';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { runningTerm, standingOn } from '@cobijo/domain/membership/standing';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { Link, useLocation } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { useToday } from '@/lib/use-today';
import { usePrices } from '@/shared/billing/use-prices';
import { contactLineOf } from '@/shared/carers/contact-line';
import { TextButton } from '@/ui/button';
import { Muted } from '@/ui/layout';
import { StateBadge } from '@/shared/cover/state-badge';
import { Table } from '@/ui/table';
import { NO_VALUE } from '../options';

function Owed({ member, today }: { member: Member; today: Day }) {
  const published = usePrices();
  if (published.status === 'loading') return '…';
  if (published.status === 'error')
    return <TextButton onClick={published.retry}>Calcular</TextButton>;
  const debt = arrearsOf(member, published.prices.list, today);
  return debt ? <strong>{formatMoney(debt.amount)}</strong> : NO_VALUE;
}

function MemberRow({ member, today }: { member: Member; today: Day }) {
  const { search } = useLocation();
  const standing = standingOn(member.membership, today);
  const term = runningTerm(member.membership, today);
  const dueDate = term && dueDateOf(term);
  return (
    <tr>
      <th scope="row">
        <Link to={paths.adminMember(member.id)} state={{ search }}>
          {fullName(member)}
        </Link>
        <Muted small>{contactLineOf(member)}</Muted>
      </th>
      <td data-label="CUIL">{formatCuil(member.cuil) || NO_VALUE}</td>
      <td data-label="Plan">{'plan' in standing ? planLabel(standing.plan) : NO_VALUE}</td>
      <td data-label="Estado">
        <StateBadge state={shownStateOn(member.membership, today)} />
      </td>
      <td data-label={DUE_DATE}>{dueDate ? formatDay(dueDate) : NO_VALUE}</td>
      <td data-label="Deuda">
        <Owed member={member} today={today} />
      </td>
    </tr>
  );
}

export function MemberTable({ members }: { members: Member[] }) {
  const today = useToday();
  return (
    <Table label="Usuarios" headings={['Titular', 'CUIL', 'Plan', 'Estado', DUE_DATE, 'Deuda']}>
      {members.map((member) => (
        <MemberRow key={member.id} member={member} today={today} />
      ))}
    </Table>
  );
}
