import { payoutIdOf } from '@cobijo/domain/billing/payouts/records';
import {
  remittanceLines,
  SETTLED_ELSEWHERE,
  splitLines,
  type SettlementLine,
} from '@cobijo/domain/insurer/settlement/lines';
import { remittanceSourceOf, type Settlement } from '@cobijo/domain/insurer/settlement/records';
import { isRemitted, remittanceDueOn } from '@cobijo/domain/insurer/settlement/settlement-of';
import { collections } from '@cobijo/domain/registry/collections';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { MonthFileButtons } from '@/shared/exports/month-file-buttons';
import { Badge } from '@/ui/badge';
import { Card } from '@/ui/card';
import { Muted } from '@/ui/layout';
import styles from './insurer-month.module.css';

const Lines = ({ caption, lines }: { caption: string; lines: SettlementLine[] }) => (
  <table className={styles.sums}>
    <caption>{caption}</caption>
    <tbody>
      {lines.map(({ label, basis, amount, isTotal }) => (
        <tr key={label} data-total={isTotal}>
          <th scope="row">
            {label}
            {basis && <small>{basis}</small>}
          </th>
          <td>{formatMoney(amount)}</td>
        </tr>
      ))}
    </tbody>
  </table>
);

interface SettlementCardProps {
  settlement: Settlement;
  isFrozen: boolean;
}

function useOutcome({ settlement, isFrozen }: SettlementCardProps): string {
  const { month, net, isSettledElsewhere } = settlement;
  const path = collections.payouts.doc(payoutIdOf(remittanceSourceOf(month)));
  const payout = dataOf(useLiveRecord(isFrozen && isRemitted(settlement) ? path : null));
  if (isSettledElsewhere) return SETTLED_ELSEWHERE;
  if (net < 0) return 'A nuestro favor. Se descuenta de la liquidación del mes siguiente.';
  if (net === 0) return 'No hay nada que rendir.';
  if (payout?.payment) return `Rendido el ${formatDay(payout.payment.paidOn)}.`;
  const due = `A rendir hasta el ${formatDay(remittanceDueOn(settlement))}.`;
  if (!isFrozen) return `${due} Puede cambiar hasta el cierre.`;
  return payout && !payout.account ? `${due} Falta la cuenta de la aseguradora.` : due;
}

export function SettlementCard({ settlement, isFrozen }: SettlementCardProps) {
  const outcome = useOutcome({ settlement, isFrozen });
  return (
    <Card title="Liquidación" action={!isFrozen && <Badge tone="info">Provisoria</Badge>}>
      <div>
        <p className={styles.headline}>{formatMoney(Math.abs(settlement.net))}</p>
        <Muted>{outcome}</Muted>
      </div>
      <MonthFileButtons table="insurerSettlement" month={settlement.month} />
      <Lines caption="Del premio al neto" lines={remittanceLines(settlement)} />
      <Lines caption="Composición del premio" lines={splitLines(settlement)} />
    </Card>
  );
}
