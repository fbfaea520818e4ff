import { describeMovement } from '@cobijo/domain/producers/pay/cash';
import { producerPayRoutes } from '@cobijo/domain/producers/pay/downloads';
import type { CashMovement } from '@cobijo/domain/producers/pay/records';
import { queries } from '@cobijo/domain/registry/queries';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { Banknote } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLiveList } from '@/lib/live/use-live-list';
import { FileButton } from '@/shared/files/file-button';
import { Badge } from '@/ui/badge';
import { Cluster, Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import { EmptyState } from '@/ui/states';
import { Table } from '@/ui/table';
import styles from './pay.module.css';

const PER_PAGE = 15;
const HEADINGS = ['Movimiento', 'Fecha', 'Importe', 'Por rendir', 'Acciones'];

interface CashMovementsProps {
  producerId: string;
  /** What staff may do with a movement. */
  actionFor?: (movement: CashMovement) => ReactNode;
}

function Row({ movement, producerId, actionFor }: CashMovementsProps & { movement: CashMovement }) {
  const { kind, receipt, isUndone, on, amount, heldAfter } = movement;
  const pdf = kind === 'taken' && receipt && (
    <FileButton
      route={producerPayRoutes.cashReceipt(producerId, receipt.number)}
      mode="download"
      variant="secondary"
      size="sm"
      aria-label={`PDF del recibo ${receipt.number}`}
    >
      PDF
    </FileButton>
  );
  const action = actionFor?.(movement);
  return (
    <tr>
      <th scope="row">
        {describeMovement(movement)} {isUndone && <Badge tone="danger">Anulado</Badge>}
        {receipt && <Muted small>{receipt.holderName}</Muted>}
      </th>
      <td data-label="Fecha" className={styles.wide}>
        {formatDay(on)}
      </td>
      <td data-label="Importe">
        <strong>{formatMoney(amount)}</strong>
      </td>
      <td data-label="Por rendir">{formatMoney(heldAfter)}</td>
      <td className={styles.actions}>
        {(pdf || action) && (
          <Cluster gap={2}>
            {pdf}
            {action}
          </Cluster>
        )}
      </td>
    </tr>
  );
}

export const CashMovements = (props: CashMovementsProps) => (
  <LiveView live={useLiveList(queries.cashMovementsOf(props.producerId), PER_PAGE)}>
    {(page) =>
      page.rows.length === 0 ? (
        <EmptyState title="Todavía no hay cobros en efectivo" icon={Banknote} />
      ) : (
        <>
          <Table label="Movimientos de efectivo" headings={HEADINGS}>
            {page.rows.map((movement) => (
              <Row key={movement.id} movement={movement} {...props} />
            ))}
          </Table>
          <Pager page={page} />
        </>
      )
    }
  </LiveView>
);
