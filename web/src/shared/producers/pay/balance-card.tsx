import { netBalance, totalDue, totalEarlier } from '@cobijo/domain/producers/pay/balance';
import type { ProducerBalance } from '@cobijo/domain/producers/pay/records';
import { queries } from '@cobijo/domain/registry/queries';
import { formatMoney, type Centavos } from '@cobijo/domain/shared/money';
import { useLatest } from '@/lib/live/use-latest';
import { useLiveTotals } from '@/lib/live/use-live-count';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import styles from './pay.module.css';

const TITLES = {
  producer: ['Saldo a su favor', 'Saldo que nos debe'],
  staff: ['Saldo a favor del productor', 'Saldo que nos debe'],
};

interface BalanceCardProps {
  balance: ProducerBalance;
  reader: keyof typeof TITLES;
}

interface FiguresProps extends BalanceCardProps {
  unstated: Centavos;
  unstatedEarlier: Centavos;
}

function Figures({ balance, reader, unstated, unstatedEarlier }: FiguresProps) {
  const earlier = unstatedEarlier + totalEarlier(balance);
  const net = netBalance(balance, unstated);
  const { carried, cashHeld } = balance;
  const parts: [string, Centavos][] = [
    ['Comisiones sin liquidar', unstated],
    ['Liquidaciones por pagar', totalDue(balance)],
    ['Saldo negativo anterior', carried],
    [cashHeld > 0 ? 'Efectivo por rendir' : 'Efectivo rendido de más', 0 - cashHeld],
  ];
  return (
    <Card tone="brand" className={styles.summary}>
      <div role="group" aria-label="Saldo">
        <p>{TITLES[reader][net < 0 ? 1 : 0]}</p>
        <p className={styles.headline}>{formatMoney(Math.abs(net))}</p>
        <Muted small>Las comisiones se liquidan al cerrar cada mes.</Muted>
        {earlier !== 0 && (
          <Muted small>
            No incluye {formatMoney(earlier)} de antes de las liquidaciones: tesorería revisa qué
            parte ya se pagó, y liquida el resto aparte.
          </Muted>
        )}
      </div>
      <DescriptionList
        items={parts
          .filter(([, amount], index) => index < 2 || amount !== 0)
          .map(([term, amount]) => ({ term, value: formatMoney(amount) }))}
      />
    </Card>
  );
}

/** What is owed each way today, the same for the producer and for staff. */
export function BalanceCard(props: BalanceCardProps) {
  const { id, statedThrough } = props.balance;
  const latest = useLatest(queries.latestCommissionLines(id));
  const watched = latest.status === 'loading' ? null : JSON.stringify(latest);
  const sums = [queries.commissionAfter, queries.earlierCommissionAfter];
  return (
    <LiveView
      live={useLiveTotals(
        sums.map((of) => of(id, statedThrough)),
        watched,
      )}
    >
      {([all = 0, earlier = 0]) => (
        <Figures {...props} unstated={all - earlier} unstatedEarlier={earlier} />
      )}
    </LiveView>
  );
}
