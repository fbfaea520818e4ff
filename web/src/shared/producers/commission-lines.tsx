import type { Month } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { formatMoney } from '@cobijo/domain/shared/money';
import { dayOfLine, describeLine } from '@cobijo/domain/producers/commission';
import { formatRate } from '@cobijo/domain/shared/rate';
import { LINE_NAMES } from '@cobijo/domain/producers/export-tables';
import type { CommissionLine } from '@cobijo/domain/producers/records';
import { queries } from '@cobijo/domain/registry/queries';
import { BadgePercent } from 'lucide-react';
import { useLiveList } from '@/lib/live/use-live-list';
import { Badge } from '@/ui/badge';
import { Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import { EmptyState } from '@/ui/states';
import { Table } from '@/ui/table';

const LINES_PER_PAGE = 20;
const HEADINGS = ['Asegurado', 'Fecha', 'Cobrado', 'Porcentaje', 'Comisión'];

const Line = ({ line }: { line: CommissionLine }) => (
  <tr>
    <th scope="row">
      {line.holderName}{' '}
      {describeLine(line) !== LINE_NAMES.payment && (
        <Badge tone={line.kind === 'reversal' ? 'danger' : 'neutral'}>{describeLine(line)}</Badge>
      )}
      {line.plan && <Muted small>{planLabel(line.plan)}</Muted>}
    </th>
    <td data-label="Fecha">{formatDay(dayOfLine(line))}</td>
    <td data-label="Cobrado">{formatMoney(line.amount)}</td>
    <td data-label="Porcentaje">{formatRate(line.rate)}</td>
    <td data-label="Comisión">
      <strong>{formatMoney(line.commission)}</strong>
    </td>
  </tr>
);

export const CommissionLines = ({ producerId, month }: { producerId: string; month: Month }) => (
  <LiveView live={useLiveList(queries.commissionLinesIn(producerId, month), LINES_PER_PAGE)}>
    {(page) =>
      page.rows.length === 0 ? (
        <EmptyState title="No hay cobros en este mes" icon={BadgePercent}>
          Cada pago aparece apenas se acredita, en el mes en que se hizo.
        </EmptyState>
      ) : (
        <>
          <Table label="Movimientos" headings={HEADINGS}>
            {page.rows.map((line) => (
              <Line key={line.id} line={line} />
            ))}
          </Table>
          <Pager page={page} />
        </>
      )
    }
  </LiveView>
);
