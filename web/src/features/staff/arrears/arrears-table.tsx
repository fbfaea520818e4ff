import {
  debtOf,
  describeDeadline,
  describeRise,
  describeTimeLeft,
  type Debt,
} from '@cobijo/domain/billing/arrears/debt';
import type { PriceList } from '@cobijo/domain/catalogue/prices';
import { stateOn } from '@cobijo/domain/membership/standing';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { reminderText, whatsAppLink } from '@cobijo/domain/producers/whatsapp';
import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import { formatMoney } from '@cobijo/domain/shared/money';
import { settings } from '@cobijo/domain/shared/settings';
import { MessageCircle } from 'lucide-react';
import { Link } from 'react-router-dom';
import { counted } from '@/lib/counted';
import { paths } from '@/lib/paths';
import { telephoneLink } from '@/lib/telephone-link';
import { useToday } from '@/lib/use-today';
import { StateBadge } from '@/shared/cover/state-badge';
import { ButtonAnchor } from '@/ui/button';
import { Muted } from '@/ui/layout';
import { Table } from '@/ui/table';
import styles from './arrears.module.css';

const hasDebit = ({ debit }: Member) => debit?.status === 'authorized';

function DebtCells({ member, debt }: { member: Member; debt: Debt }) {
  const name = fullName(member);
  const rise = describeRise(debt);
  const text = reminderText({
    clientName: name,
    brand: settings.brand,
    debt,
    paymentUrl: window.location.origin + paths.payment,
    hasDebit: hasDebit(member),
  });
  return (
    <>
      <td data-label="Importe">
        <strong>{formatMoney(debt.amount)}</strong>
        <Muted small>{counted(debt.premiums, 'cuota', 'cuotas')}</Muted>
      </td>
      <td data-label="Plazo" className={styles.wide}>
        <div className={styles.sentences}>
          {describeDeadline(debt)}: {describeTimeLeft(debt)}
          {rise && <Muted small>{rise}</Muted>}
        </div>
      </td>
      <td className={styles.wide}>
        <ButtonAnchor
          external
          href={whatsAppLink(member.phone, text)}
          icon={MessageCircle}
          size="sm"
          variant="secondary"
          aria-label={`Escribir por WhatsApp a ${name}`}
        >
          WhatsApp
        </ButtonAnchor>
      </td>
    </>
  );
}

function Row({ member, prices }: { member: Member; prices: PriceList }) {
  const today = useToday();
  const debt = debtOf(member, prices, today);
  const { phone, producer, membership } = member;
  return (
    <tr>
      <th scope="row">
        <Link to={paths.adminMember(member.id)} className={styles.name}>
          {fullName(member)}
        </Link>
        {phone && (
          <Muted small>
            <a href={telephoneLink(phone)} className={styles.phone}>
              {formatPhone(phone)}
            </a>
          </Muted>
        )}
        {producer && <Muted small>Productor: {producer.name}</Muted>}
      </th>
      <td data-label="Estado">
        <StateBadge state={stateOn(membership, today)} />
        {membership.inReview && <Muted small>Pago en revisión</Muted>}
        {hasDebit(member) && <Muted small>Débito automático</Muted>}
      </td>
      {debt ? (
        <DebtCells member={member} debt={debt} />
      ) : (
        <td colSpan={3}>Ya no se le pide un pago</td>
      )}
    </tr>
  );
}

interface ArrearsTableProps {
  label: string;
  members: Member[];
  prices: PriceList;
}

export const ArrearsTable = ({ label, members, prices }: ArrearsTableProps) => (
  <Table label={label} headings={['Titular', 'Estado', 'Importe', 'Plazo', 'Aviso']}>
    {members.map((member) => (
      <Row key={member.id} member={member} prices={prices} />
    ))}
  </Table>
);
