import type { MovementTotals } from '@cobijo/domain/cover/movements/totals';
import { summaryOf } from '@cobijo/domain/insurer/monthly-movements/summary';
import { collections } from '@cobijo/domain/registry/collections';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { MonthFileButtons } from '@/shared/exports/month-file-buttons';
import { Card } from '@/ui/card';
import { Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import styles from './insurer-month.module.css';

const people = new Intl.NumberFormat('es-AR');
const change = new Intl.NumberFormat('es-AR', { signDisplay: 'exceptZero' });

const Summary = ({ totals }: { totals: MovementTotals }) => (
  <table className={styles.sums} aria-label="Asegurados del mes">
    <thead>
      <tr>
        <th scope="col">Personas</th>
        <th scope="col">Con cobertura</th>
        <th scope="col">Suspendidas</th>
      </tr>
    </thead>
    <tbody>
      {summaryOf(totals).map(({ label, count, covered, suspended }) => {
        const figures = count === undefined ? people : change;
        return (
          <tr key={label} data-total={count === undefined}>
            <th scope="row">
              {label}
              {count !== undefined && ` (${people.format(count)})`}
            </th>
            <td>{figures.format(covered)}</td>
            <td>{figures.format(suspended)}</td>
          </tr>
        );
      })}
    </tbody>
  </table>
);

export function MovementsCard({ month, isClosed }: { month: Month; isClosed: boolean }) {
  const live = useLiveRecord(isClosed ? collections.movementMonths.doc(month) : null);
  const files = <MonthFileButtons table="insurerMovements" month={month} />;
  return (
    <Card title="Movimientos de asegurados">
      <LiveView live={live}>
        {(closed) => {
          if (isClosed && !closed?.isComplete)
            return <Muted>El cierre los está preparando. Van a aparecer solos.</Muted>;
          return (
            <>
              {closed ? (
                <Summary totals={closed.totals} />
              ) : (
                <Muted>
                  Se cuentan al cerrar el mes. Mientras tanto, el archivo es provisorio.
                </Muted>
              )}
              {files}
            </>
          );
        }}
      </LiveView>
    </Card>
  );
}
