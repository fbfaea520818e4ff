import type { Producer } from '@cobijo/domain/producers/records';
import { queries } from '@cobijo/domain/registry/queries';
import {
  addMonths,
  dayOf,
  earliest,
  monthOf,
  type Month,
} from '@cobijo/domain/shared/calendar/days';
import { formatMoney } from '@cobijo/domain/shared/money';
import { formatCount } from '@/lib/counted';
import { useLatest } from '@/lib/live/use-latest';
import { useLiveTotals } from '@/lib/live/use-live-count';
import { useToday } from '@/lib/use-today';
import { useUrlFilters } from '@/lib/use-url-filters';
import { ExportButton } from '@/shared/exports/export-button';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Select } from '@/ui/form/controls';
import { LiveView } from '@/ui/live-view';
import { CommissionLines } from './commission-lines';
import { monthOptions, monthsBack, monthTitle } from './months';
import styles from './producers.module.css';

const RECENT_MONTHS = 6;

interface MonthProps {
  producerId: string;
  month: Month;
  /** Changes with every new line. */
  watched: string | null;
}

function RecentMonths({ onChoose, ...props }: MonthProps & { onChoose: (month: Month) => void }) {
  const months = monthsBack(useToday(), RECENT_MONTHS);
  const shapes = months.map((month) => queries.commissionIn(props.producerId, month));
  return (
    <LiveView live={useLiveTotals(shapes, props.watched)}>
      {(totals) => (
        <div className={styles.months} role="group" aria-label="Comisión de los últimos meses">
          {months.map((month, index) => (
            <button
              key={month}
              type="button"
              className={styles.month}
              aria-pressed={month === props.month}
              onClick={() => onChoose(month)}
            >
              {monthTitle(month)} <strong>{formatMoney(totals[index] ?? 0)}</strong>
            </button>
          ))}
        </div>
      )}
    </LiveView>
  );
}

function MonthTotals({ producerId, month, watched }: MonthProps) {
  const { commissionIn, collectedIn, commissionLinesIn } = queries;
  const shapes = [commissionIn, collectedIn, commissionLinesIn].map((of) => of(producerId, month));
  const figure = (text: string) => <span className={styles.figure}>{text}</span>;
  return (
    <Card
      title={monthTitle(month)}
      action={
        <ExportButton
          request={{ table: 'commissions', params: { producerId, month } }}
          variant="secondary"
          size="sm"
        >
          Exportar el mes
        </ExportButton>
      }
    >
      <LiveView live={useLiveTotals(shapes, watched)}>
        {([commission = 0, collected = 0, count = 0]) => (
          <DescriptionList
            layout="grid"
            items={[
              { term: 'Comisión', value: figure(formatMoney(commission)) },
              { term: 'Cobrado neto', value: figure(formatMoney(collected)) },
              { term: 'Movimientos', value: figure(formatCount(count)) },
            ]}
          />
        )}
      </LiveView>
    </Card>
  );
}

/** The same figures for the producer and for an admin. */
export function Commissions({ producer }: { producer: Producer }) {
  const today = useToday();
  const address = useUrlFilters<'mes'>();
  // A payment may have been made some months before it was recorded.
  const since = addMonths(earliest(dayOf(producer.createdAt), today), -RECENT_MONTHS);
  const options = monthOptions(today, since);
  const month = options.find(({ value }) => value === address.get('mes'))?.value ?? monthOf(today);
  const latest = useLatest(queries.latestCommissionLines(producer.id));
  const watched = latest.status === 'loading' ? null : JSON.stringify(latest);
  const shown = { producerId: producer.id, month, watched };
  return (
    <>
      <RecentMonths {...shown} onChoose={(chosen) => address.set('mes', chosen)} />
      <div className={styles.picker}>
        <Select
          label="Mes"
          options={options}
          value={month}
          onChange={({ target }) => address.set('mes', target.value)}
        />
      </div>
      <MonthTotals {...shown} />
      <CommissionLines producerId={producer.id} month={month} />
    </>
  );
}
