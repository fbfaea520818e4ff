import { producerPayRoutes } from '@cobijo/domain/producers/pay/downloads';
import type { Statement } from '@cobijo/domain/producers/pay/records';
import {
  describeStatementState,
  stateOfStatement,
  statementTitle,
} from '@cobijo/domain/producers/pay/statement';
import { queries } from '@cobijo/domain/registry/queries';
import { formatMoney } from '@cobijo/domain/shared/money';
import { ReceiptText } from 'lucide-react';
import { Link } from 'react-router-dom';
import { useLiveList } from '@/lib/live/use-live-list';
import { FileButton } from '@/shared/files/file-button';
import { Badge } from '@/ui/badge';
import { Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import { EmptyState } from '@/ui/states';
import { Table } from '@/ui/table';
import { monthTitle } from '../months';
import styles from './pay.module.css';

const PER_PAGE = 12;
const HEADINGS = ['Mes', 'Saldo anterior', 'Comisiones', 'Efectivo', 'Saldo', 'Estado', 'Detalle'];

const TONES = {
  paid: 'success',
  bounced: 'danger',
  due: 'info',
  negative: 'warning',
  nothing: 'neutral',
} as const;

interface StatementsProps {
  producerId: string;
  /** Whether a month opens to its lines, which a suspended producer may not read. */
  hasLines?: boolean;
}

function Row({ statement, producerId, hasLines }: StatementsProps & { statement: Statement }) {
  const { id, kind, month, opening, commission, setOff, toPay, carried, earlier } = statement;
  const title = kind === 'month' ? monthTitle(month) : 'Comisiones anteriores';
  return (
    <tr>
      <th scope="row">
        {hasLines && kind === 'month' ? <Link to={`?mes=${month}`}>{title}</Link> : title}
        {earlier !== 0 && <Muted small>Aparte: {formatMoney(earlier)} anteriores</Muted>}
      </th>
      <td data-label="Saldo anterior">{formatMoney(opening)}</td>
      <td data-label="Comisiones">{formatMoney(commission)}</td>
      <td data-label="Efectivo">{formatMoney(0 - setOff)}</td>
      <td data-label="Saldo">
        <strong>{formatMoney(toPay + carried)}</strong>
      </td>
      <td data-label="Estado" className={styles.wide}>
        <Badge tone={TONES[stateOfStatement(statement)]}>{describeStatementState(statement)}</Badge>
      </td>
      <td className={styles.actions}>
        <FileButton
          route={producerPayRoutes.producerStatement(producerId, id)}
          mode="download"
          variant="secondary"
          size="sm"
          aria-label={`PDF: ${statementTitle(statement)}`}
        >
          PDF
        </FileButton>
      </td>
    </tr>
  );
}

export const Statements = (props: StatementsProps) => (
  <LiveView live={useLiveList(queries.statementsOf(props.producerId), PER_PAGE)}>
    {(page) =>
      page.rows.length === 0 ? (
        <EmptyState title="Todavía no hay liquidaciones" icon={ReceiptText}>
          La primera aparece cuando tesorería cierra el mes.
        </EmptyState>
      ) : (
        <>
          <Table label="Liquidaciones" headings={HEADINGS}>
            {page.rows.map((statement) => (
              <Row key={statement.id} statement={statement} {...props} />
            ))}
          </Table>
          <Pager page={page} />
        </>
      )
    }
  </LiveView>
);
