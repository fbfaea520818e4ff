import { addMonths, monthOf, type Day, type Month } from '@cobijo/domain/shared/calendar/days';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { formatMoney, type Centavos } from '@cobijo/domain/shared/money';
import { ChartColumn } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { MonthChart } from '@/ui/charts/month-chart';
import { Dialog } from '@/ui/dialog';
import { Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import styles from './home.module.css';
import { useTakings } from './use-takings';

const MONTHS_SHOWN = 12;

function describeBest(months: Month[], amounts: Centavos[]) {
  const highest = Math.max(...amounts);
  const best = months[amounts.indexOf(highest)];
  return best && highest > 0
    ? `El mejor fue ${formatMonth(best)}, con ${formatMoney(highest)}.`
    : 'Ninguno tuvo ingresos.';
}

function PastYear({ today }: { today: Day }) {
  const months = Array.from({ length: MONTHS_SHOWN }, (_, at) =>
    monthOf(addMonths(today, at + 1 - MONTHS_SHOWN)),
  );
  const totals = useTakings(months);
  return (
    <LiveView live={totals}>
      {(amounts) => (
        <>
          <MonthChart
            label="Recaudación por mes"
            summary={describeBest(months, amounts)}
            unit="money"
            months={months}
            series={[{ name: 'Recaudado', values: amounts }]}
          />
          <Muted small>
            Las devoluciones y los reintegros restan en el mes en que se originan. Un mes cerrado ya
            no cambia.
          </Muted>
        </>
      )}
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
