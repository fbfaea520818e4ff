import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { queries } from '@cobijo/domain/registry/queries';
import { dataOf } from '@/lib/live/live';
import { useLatest } from '@/lib/live/use-latest';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { ButtonLink } from '@/ui/button';
import { Notice } from '@/ui/notice';

/** Why the latest transfer was rejected, until another payment takes its place. */
export function RejectionNotice() {
  const { id, membership, openOrderId } = useMember();
  const transfer = dataOf(useLatest(queries.transfersOf(id)));
  const entry = dataOf(useLatest(queries.ledgerOf(id)));
  if (transfer?.status !== 'rechazada' || entry === undefined || membership.inReview) return null;
  if (entry?.kind === 'payment' && entry.recordedAt > (transfer.reviewedAt ?? '')) return null;

  const next = openOrderId === transfer.orderId ? paths.transfer : paths.payment;
  return (
    <Notice
      tone="danger"
      title="No pudimos aprobar su transferencia"
      action={
        <ButtonLink to={next} variant="secondary" size="sm">
          Volver a informar el pago
        </ButtonLink>
      }
    >
      <p>
        Nos informó {formatMoney(transfer.amount)} con fecha {formatDay(transfer.claimedPaidOn)}.
      </p>
      <p>
        Motivo: <strong>{transfer.rejectionReason}</strong>
      </p>
    </Notice>
  );
}
