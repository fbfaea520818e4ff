import type { PriceList } from '@cobijo/domain/catalogue/prices';
import { COVERED_THROUGH } from '@cobijo/domain/membership/cover-dates';
import { fullName } from '@cobijo/domain/people/members/records';
import { CLIENT_STATE_NAMES, debtOn, type Debt } from '@cobijo/domain/producers/client-standing';
import type { InsuredRow } from '@cobijo/domain/producers/records';
import { reminderText, whatsAppLink } from '@cobijo/domain/producers/whatsapp';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { settings } from '@cobijo/domain/shared/settings';
import { MessageCircle } from 'lucide-react';
import { counted } from '@/lib/counted';
import { paths } from '@/lib/paths';
import styles from '@/shared/producers/producers.module.css';
import { Badge } from '@/ui/badge';
import { ButtonAnchor } from '@/ui/button';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { ClientPhone } from './insured-table';
import { useProducer } from './use-producer';

const DEADLINES = {
  active: 'Vence el',
  grace: `${COVERED_THROUGH} el`,
  suspended: 'Puede rehabilitarla hasta el',
};

const timeLeft = ({ daysLeft }: Debt) =>
  daysLeft === 0
    ? 'hoy es el último día'
    : daysLeft === 1
      ? 'queda 1 día'
      : `quedan ${daysLeft} días`;

interface DebtRowProps {
  row: InsuredRow;
  prices: PriceList;
  today: Day;
}

export function DebtRow({ row, prices, today }: DebtRowProps) {
  const producer = useProducer();
  const debt = debtOn(row, prices, today);
  if (!debt) return null;
  const { inReview } = row.membership;
  const text = reminderText({
    clientName: row.name,
    producerName: fullName(producer),
    brand: settings.brand,
    debt,
    paymentUrl: window.location.origin + paths.payment,
    hasDebit: row.hasDebit,
  });
  return (
    <li className={styles.row}>
      <Stack gap={2}>
        <h3>{row.name}</h3>
        <Cluster gap={2}>
          <Badge tone={debt.state === 'active' ? 'success' : 'danger'}>
            {CLIENT_STATE_NAMES[debt.state]}
          </Badge>
          {inReview && <Badge tone="info">Pago en revisión</Badge>}
          {row.hasDebit && <Badge>Débito automático</Badge>}
          {row.phone && <ClientPhone phone={row.phone} />}
        </Cluster>
      </Stack>
      <div>
        <p>
          <span className={styles.figure}>{formatMoney(debt.amount)}</span> (
          {counted(debt.premiums, 'cuota', 'cuotas')})
        </p>
        <Muted small>
          {DEADLINES[debt.state]} {formatDay(debt.lastDay)}: {timeLeft(debt)}
        </Muted>
        {debt.state !== 'active' && debt.lastDayAtThisAmount < debt.lastDay && (
          <Muted small>Después del {formatDay(debt.lastDayAtThisAmount)} se suma otra cuota</Muted>
        )}
      </div>
      <ButtonAnchor
        external
        href={whatsAppLink(row.phone, text)}
        icon={MessageCircle}
        size="sm"
        variant={inReview || debt.state === 'active' ? 'secondary' : 'primary'}
        aria-label={`Escribir por WhatsApp a ${row.name}`}
      >
        Escribir por WhatsApp
      </ButtonAnchor>
    </li>
  );
}
