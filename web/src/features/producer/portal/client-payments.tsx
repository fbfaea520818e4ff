import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { CLIENT_PAYMENTS_SHOWN } from '@cobijo/domain/producers/client-payments';
import { describeLine } from '@cobijo/domain/producers/commission';
import { LINE_NAMES } from '@cobijo/domain/producers/export-tables';
import type { ClientPayment, InsuredRow } from '@cobijo/domain/producers/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { useEffect, useId, useReducer, useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import type { Live } from '@/lib/live/live';
import { Badge } from '@/ui/badge';
import { Muted, Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Table } from '@/ui/table';

const HEADINGS = ['Fecha', 'Importe', 'Su comisión'];

/** Each ledger entry changes the row's term, which is the signal to ask again. */
function usePayments({ id, membership }: InsuredRow) {
  const [payments, setPayments] = useState<Live<ClientPayment[]>>({ status: 'loading' });
  const [attempt, retry] = useReducer((count: number) => count + 1, 0);
  const term = JSON.stringify(membership.term);
  useEffect(() => {
    let isCurrent = true;
    callOperation('listClientPayments', { memberId: id }).then(
      (data) => isCurrent && setPayments({ status: 'ready', data }),
      () => isCurrent && setPayments({ status: 'error', retry }),
    );
    return () => {
      isCurrent = false;
    };
  }, [id, term, attempt]);
  return payments;
}

const PaymentRow = ({ payment }: { payment: ClientPayment }) => (
  <tr>
    <th scope="row">
      {formatDay(payment.paidOn)}{' '}
      {describeLine(payment) !== LINE_NAMES.payment && (
        <Badge tone={payment.kind === 'reversal' ? 'danger' : 'neutral'}>
          {describeLine(payment)}
        </Badge>
      )}
      {payment.plan && <Muted small>{planLabel(payment.plan)}</Muted>}
    </th>
    <td data-label="Importe">{formatMoney(payment.amount)}</td>
    <td data-label="Su comisión">
      {payment.commission === null ? 'No era su cliente' : formatMoney(payment.commission)}
    </td>
  </tr>
);

export function ClientPayments({ row }: { row: InsuredRow }) {
  const titleId = useId();
  return (
    <Stack as="section" gap={3} aria-labelledby={titleId}>
      <h2 id={titleId}>Pagos</h2>
      <LiveView live={usePayments(row)}>
        {(payments) =>
          payments.length === 0 ? (
            <Muted>Todavía no tiene pagos en este sistema.</Muted>
          ) : (
            <>
              <Table label="Pagos" headings={HEADINGS}>
                {payments.map((payment) => (
                  <PaymentRow key={payment.id} payment={payment} />
                ))}
              </Table>
              {payments.length === CLIENT_PAYMENTS_SHOWN && (
                <Muted small>Son sus últimos {CLIENT_PAYMENTS_SHOWN} movimientos.</Muted>
              )}
            </>
          )
        }
      </LiveView>
    </Stack>
  );
}
