import { addMonths, monthOf, type Day } from '@cobijo/domain/shared/calendar/days';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { ChartColumn } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Dialog } from '@/ui/dialog';
import { Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import styles from './home.module.css';
import { TakingsChart, type MonthTakings } from './takings-chart';
import { useTakings } from './use-takings';

const MONTHS_SHOWN = 12;

const TakingsTable = ({ takings }: { takings: MonthTakings[] }) => (
  <details className={styles.table}>
    <summary>Ver como tabla</summary>
    <table aria-label="Recaudación por mes">
      <thead>
        <tr>
          <th scope="col">Mes</th>
          <th scope="col">Recaudado</th>
        </tr>
      </thead>
      <tbody>
        {takings.toReversed().map(({ month, amount }) => (
          <tr key={month}>
            <th scope="row">{formatMonth(month)}</th>
            <td>{formatMoney(amount)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  </details>
);

function PastYear({ today }: { today: Day }) {
  const months = Array.from({ length: MONTHS_SHOWN }, (_, at) =>
    monthOf(addMonths(today, at + 1 - MONTHS_SHOWN)),
  );
  const totals = useTakings(months);
  return (
    <LiveView live={totals}>
      {(amounts) => {
        const takings = months.map((month, at) => ({ month, amount: amounts[at] ?? 0 }));
        return (
          <>
            <TakingsChart takings={takings} />
            <Muted small>
              Las devoluciones y los reintegros restan en el mes en que se originan. Un mes cerrado
              ya no cambia.
            </Muted>
            <TakingsTable takings={takings} />
          </>
        );
      }}
    </LiveView>
  );
}

export function Takings({ today }: { today: Day }) {
  const month = monthOf(today);
  const total = useTakings([month]);
  const [showsYear, setShowsYear] = useState(false);
  return (
    <Card title="Recaudación">
      <LiveView live={total}>
        {([amount = 0]) => (
          <div>
            <p className={styles.figure}>{formatMoney(amount)}</p>
            <Muted small>en lo que va de {formatMonth(month)}</Muted>
          </div>
        )}
      </LiveView>
      <Button variant="secondary" size="sm" icon={ChartColumn} onClick={() => setShowsYear(true)}>
        Ver los últimos {MONTHS_SHOWN} meses
      </Button>
      {showsYear && (
        <Dialog title="Recaudación por mes" onClose={() => setShowsYear(false)}>
          <PastYear today={today} />
        </Dialog>
      )}
    </Card>
  );
}
