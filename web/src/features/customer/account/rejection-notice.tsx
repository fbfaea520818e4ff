import { isLeaving } from '@cobijo/domain/membership/ending';
import { runningTerm } from '@cobijo/domain/membership/standing';
import { queries } from '@cobijo/domain/registry/queries';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { dataOf } from '@/lib/live/live';
import { useLatest } from '@/lib/live/use-latest';
import { useLiveList } from '@/lib/live/use-live-list';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { ButtonLink } from '@/ui/button';
import { Notice } from '@/ui/notice';

/** Why the latest transfer was rejected, until another payment takes its place. */
export function RejectionNotice() {
  const { id, membership, openOrderId, anonymousTransferIds: skipped = [] } = useMember();
  // A pending report that anyone could have made does not take its place.
  const latest = dataOf(useLiveList(queries.transfersOf(id), skipped.length + 1));
  const transfer = latest?.rows.find((each) => !skipped.includes(each.id));
  const mayPay = !isLeaving(runningTerm(membership, useToday()));
  const entry = dataOf(useLatest(queries.ledgerOf(id)));
  if (transfer?.status !== 'rechazada' || entry === undefined || membership.inReview) return null;
  if (entry?.kind === 'payment' && entry.recordedAt > (transfer.reviewedAt ?? '')) return null;
  // An approval that was taken back has a notice of its own, which says what cover is left.
  if (transfer.approvals > 0) return null;

  const next = openOrderId === transfer.orderId ? paths.transfer : paths.payment;
  return (
    <Notice
      tone={transfer.isAnonymous ? 'warning' : 'danger'}
      title={`No pudimos aprobar ${transfer.isAnonymous ? 'una' : 'su'} transferencia`}
      action={
        mayPay && (
          <ButtonLink to={next} variant="secondary" size="sm">
            Volver a informar el pago
          </ButtonLink>
        )
      }
    >
      <p>
        {transfer.isAnonymous ? 'Con su correo, sin iniciar sesión, se informó' : 'Nos informó'}{' '}
        {formatMoney(transfer.amount)} con fecha {formatDay(transfer.claimedPaidOn)}.
        {transfer.isAnonymous && ' Si no fue usted, ignore este aviso.'}
      </p>
      <p>
        Motivo: <strong>{transfer.rejectionReason}</strong>
      </p>
    </Notice>
  );
}
