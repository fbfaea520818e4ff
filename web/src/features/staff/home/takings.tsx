import { addMonths, monthOf, type Day } from '@cobijo/domain/shared/calendar/days';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { queries } from '@cobijo/domain/registry/queries';
import { useActivity } from '@/shared/staff/use-activity';
import { useLiveTotals } from '@/lib/live/use-live-count';
import { Card } from '@/ui/card';
import { Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import styles from './home.module.css';
import { TakingsChart, type MonthTakings } from './takings-chart';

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

export function Takings({ today }: { today: Day }) {
  const months = Array.from({ length: MONTHS_SHOWN }, (_, at) =>
    monthOf(addMonths(today, at + 1 - MONTHS_SHOWN)),
  );
  const totals = useLiveTotals(months.map(queries.takingsIn), useActivity());
  return (
    <Card title="Recaudación por mes">
      <LiveView live={totals}>
        {(amounts) => {
          const takings = months.map((month, at) => ({ month, amount: amounts[at] ?? 0 }));
          return (
            <>
              <div>
                <p className={styles.figure}>{formatMoney(amounts.at(-1) ?? 0)}</p>
                <Muted small>en lo que va de {formatMonth(monthOf(today))}</Muted>
              </div>
              <TakingsChart takings={takings} />
              <Muted small>
                Las anulaciones y devoluciones restan en el mes en que se hicieron.
              </Muted>
              <TakingsTable takings={takings} />
            </>
          );
        }}
      </LiveView>
    </Card>
  );
}
