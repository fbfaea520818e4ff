import { isPriceDifference, type HeldPayment } from '@cobijo/domain/billing/held-payments/records';
import { CHECK_BEFORE_PAYING, isUnverified } from '@cobijo/domain/billing/ledger/card-refunds';
import { HOLD_REASONS } from '@cobijo/domain/billing/ledger/hold-reasons';
import { PAYMENT_METHOD_NAMES } from '@cobijo/domain/billing/ledger/records';
import { formatDay, formatInstant } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { ERASED_NAME } from '@cobijo/domain/shared/personal-data/declaration';
import { useId } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { PayoutActions } from '@/shared/staff/refund-payout';
import styles from '@/shared/staff/review-row.module.css';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { DescriptionList } from '@/ui/description-list';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { decisionsFor, heldAmount, type Decision } from './decisions';
import { SuggestedMember } from './suggested-member';

const SETTLED = {
  credited: <Badge tone="success">Acreditado</Badge>,
  refunded: <Badge tone="info">Devuelto</Badge>,
  dismissed: <Badge>Cerrado</Badge>,
};
const VERDICTS = { won: 'Ganado', lost: 'Perdido' };
const VARIANTS = { credit: 'primary', refund: 'secondary', dismiss: 'ghost' } as const;

function whatIsLeft({ reason, isCredited }: HeldPayment): string {
  if (reason === 'returned-twice')
    return 'Pídale a quien pagó que la reintegre. Si hay un contracargo abierto, espere antes su resultado.';
  if (reason === 'won-after-repayment')
    return 'Si quien pagó nos había reintegrado este importe, ahora se lo debemos: devuélvaselo por el banco.';
  if (reason === 'own-payment')
    return 'Se acreditó por error y sigue dando cobertura: anúlelo en la ficha del titular.';
  if (reason === 'chargeback' && !isCredited)
    return 'No da cobertura. El caso se resuelve solo cuando el banco decida.';
  return isCredited ? 'Sigue dando cobertura.' : 'No da cobertura.';
}

function CardRefundNotice({ cardRefund, isCredited, status }: HeldPayment) {
  if (!cardRefund || status !== 'open') return null;
  if (cardRefund.state === 'asking') {
    return (
      <Notice tone="info" title="Devolución pedida a Mercado Pago">
        Todavía no la confirmó. Se reintenta sola: no la pague por otro medio.
      </Notice>
    );
  }
  if (isUnverified(cardRefund)) {
    return (
      <Notice tone="warning" title="No sabemos si la devolución se hizo">
        {CHECK_BEFORE_PAYING}
      </Notice>
    );
  }
  return (
    <Notice tone="warning" title="Mercado Pago no hizo la devolución">
      Reinténtela, o devuelva el dinero por transferencia y{' '}
      {isCredited ? 'anule el pago en la ficha del titular' : 'anótelo en Egresos'}.
    </Notice>
  );
}

interface HeldRowProps {
  held: HeldPayment;
  onDecide: (decision: Decision) => void;
}

export function HeldRow({ held, onDecide }: HeldRowProps) {
  const { provider, status, settledAt } = held;
  const nameId = useId();
  return (
    <article className={styles.row} aria-labelledby={nameId}>
      <Stack gap={3}>
        <div className={styles.heading}>
          <div>
            <h2 id={nameId}>
              {held.memberId && held.holderName !== ERASED_NAME ? (
                <Link to={paths.adminMember(held.memberId)}>{held.holderName}</Link>
              ) : (
                (held.holderName ?? 'Sin titular')
              )}
            </h2>
            {provider?.payerEmail && <Muted small>Pagó {provider.payerEmail}</Muted>}
          </div>
          <div>
            <p className={styles.amount}>{heldAmount(held)}</p>
            <Muted small>{PAYMENT_METHOD_NAMES[held.method]}</Muted>
          </div>
        </div>
        <DescriptionList
          layout="grid"
          items={[
            { term: 'Fecha de pago', value: formatDay(held.paidOn) },
            ...(provider ? [{ term: 'N.º de operación', value: provider.paymentId }] : []),
            { term: 'Retenido', value: formatInstant(held.heldAt) },
            ...(held.verdict && !isPriceDifference(held)
              ? [{ term: 'Contracargo', value: VERDICTS[held.verdict] }]
              : []),
          ]}
        />
        <CardRefundNotice {...held} />
        <Notice tone={status === 'open' ? 'warning' : 'info'}>
          <strong>{HOLD_REASONS[held.reason]}.</strong>{' '}
          {isPriceDifference(held) && 'El importe de arriba es la diferencia. '}
          {held.refundedBefore &&
            `Antes ya se habían devuelto otros ${formatMoney(held.refundedBefore)}. `}
          {status === 'open' && whatIsLeft(held)}
        </Notice>
        {held.suggestion && <SuggestedMember suggestion={held.suggestion} />}
      </Stack>
      <div className={styles.decisions}>
        {held.payoutId && <PayoutActions payoutId={held.payoutId} />}
        {status === 'open' ? (
          decisionsFor(held).map((decision) => (
            <Button
              key={decision.label}
              variant={
                held.payoutId && decision.action === 'credit'
                  ? 'secondary'
                  : VARIANTS[decision.action]
              }
              onClick={() => onDecide(decision)}
            >
              {decision.label}
            </Button>
          ))
        ) : (
          <Cluster justify="between" gap={2}>
            {SETTLED[status]}
            {settledAt && <Muted small>{formatInstant(settledAt)}</Muted>}
          </Cluster>
        )}
      </div>
    </article>
  );
}
