import { amountOf } from '@cobijo/domain/billing/accounting/measures';
import type { MonthTotals } from '@cobijo/domain/billing/journal/records';
import { queries } from '@cobijo/domain/registry/queries';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import type { ReactNode } from 'react';
import { useLiveList } from '@/lib/live/use-live-list';
import { Muted, Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import { Table } from '@/ui/table';
import styles from './accounting.module.css';
import { FigureLink } from './figure-link';
import { directSalesRow, methodRows, planRows, type GroupRow } from './groups';

const PRODUCERS_PER_PAGE = 10;

const COLUMNS = [
  { measure: 'premiums', heading: 'Cobrado' },
  { measure: 'refunds', heading: 'Devoluciones' },
  { measure: 'takings', heading: 'Recaudación' },
  { measure: 'commissions', heading: 'Comisiones' },
  { measure: 'fees', heading: 'Costo de Mercado Pago' },
] as const;

const hasMoney = ({ balances }: GroupRow) =>
  COLUMNS.some(({ measure }) => amountOf(measure, balances) !== 0);

interface BreakdownProps {
  month: Month;
  /** As in "por plan". */
  by: string;
  heading: string;
  rows: GroupRow[];
  children?: ReactNode;
}

function Breakdown({ month, by, heading, rows, children }: BreakdownProps) {
  const shown = rows.filter(hasMoney);
  return (
    <Stack as="section" gap={3} className={styles.figures}>
      <h2>Por {by}</h2>
      {shown.length === 0 ? (
        <Muted>No hay cobros.</Muted>
      ) : (
        <Table
          label={`Cobros por ${by}`}
          headings={[heading, ...COLUMNS.map((each) => each.heading)]}
        >
          {shown.map((row) => (
            <tr key={JSON.stringify(row.group)}>
              <th scope="row">{row.name}</th>
              {COLUMNS.map((column) => (
                <td
                  key={column.measure}
                  data-label={column.heading}
                  data-main={column.measure === 'takings'}
                >
                  <FigureLink month={month} measure={column.measure} of={row} />
                </td>
              ))}
            </tr>
          ))}
        </Table>
      )}
      {children}
    </Stack>
  );
}

export function Breakdowns({ month, totals }: { month: Month; totals: MonthTotals }) {
  const producers = useLiveList(queries.producerTotalsIn(month), PRODUCERS_PER_PAGE);
  return (
    <Stack gap={6}>
      <Breakdown month={month} by="medio de pago" heading="Medio" rows={methodRows(totals)} />
      <Breakdown month={month} by="plan" heading="Plan" rows={planRows(totals)} />
      <LiveView live={producers}>
        {(page) => {
          const rows = page.rows.map(({ producerId, producerName, accounts }) => ({
            group: { producerId },
            name: producerName,
            balances: accounts,
          }));
          return (
            <Breakdown
              month={month}
              by="productor"
              heading="Productor"
              rows={page.previous ? rows : [directSalesRow(totals), ...rows]}
            >
              <Pager page={page} label="Páginas de productores" />
            </Breakdown>
          );
        }}
      </LiveView>
    </Stack>
  );
}
