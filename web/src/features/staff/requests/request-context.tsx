import { CHECK_BEFORE_PAYING, isUnverified } from '@cobijo/domain/billing/ledger/card-refunds';
import type { Member } from '@cobijo/domain/people/members/records';
import { queries } from '@cobijo/domain/registry/queries';
import { erasureObstacles } from '@cobijo/domain/rights/erasure/erasure-obstacles';
import { lastDayToConfirm } from '@cobijo/domain/rights/requests/deadlines';
import {
  isBeingErased,
  type Effect,
  type MemberRequest,
  type Refund,
} from '@cobijo/domain/rights/requests/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { dataOf } from '@/lib/live/live';
import { useLiveList } from '@/lib/live/use-live-list';
import { useToday } from '@/lib/use-today';
import { useHeldPayments } from '@/shared/billing/use-held-payments';
import { Notice } from '@/ui/notice';

const OPEN_REQUESTS_READ = 20;

function Obstacles({ member }: { member: Member }) {
  const open = dataOf(useLiveList(queries.requestsOfWith(member.id, 'open'), OPEN_REQUESTS_READ));
  const unsettled = {
    hasHeldPayment: useHeldPayments(member.id).length > 0,
    isOwedRefund: !!open?.rows.some(({ kind }) => kind === 'refund'),
  };
  const obstacles = erasureObstacles(member, unsettled, useToday());
  if (obstacles.length === 0) return null;
  return (
    <Notice tone="warning" title="Antes de eliminar">
      {obstacles.join(' ')}
    </Notice>
  );
}

function aboutEffect(effect: Effect): string {
  switch (effect.kind) {
    case 'ends': {
      const refund =
        effect.refund > 0 ? ` Generó un reintegro de ${formatMoney(effect.refund)}.` : '';
      return `Sin cobertura desde el ${formatDay(effect.endsOn)}.${refund}`;
    }
    case 'already-ended':
      return `Ya tenía una baja desde el ${formatDay(effect.endsOn)}.`;
    case 'no-cover':
      return 'No tenía una póliza vigente.';
    case 'in-review':
      return 'Tenía su primer pago en revisión. Una vez resuelto, aplique la solicitud.';
    case 'claimed':
      return 'Denunció un siniestro con esta póliza. Consulte con Auditoría médica antes de aplicarla: se le devuelve todo lo pagado, y el siniestro queda marcado para revisar.';
    case 'late':
      return effect.lastDay
        ? `Llegó fuera de plazo: venció el ${formatDay(effect.lastDay)}.`
        : 'Su póliza viene del sistema anterior: compruebe si está en plazo.';
  }
}

function aboutRefund(
  { provider, paymentIds, cardPaymentIds }: Refund,
  request: MemberRequest,
): string {
  if (provider === 'refused' && isUnverified(request))
    return `${CHECK_BEFORE_PAYING} N.º de operación: ${cardPaymentIds.join(', ')}.`;
  if (provider === 'refused')
    return (
      'Mercado Pago no hizo la devolución, y no tenía ninguna en curso. ' +
      'Solo devuelve pagos de hasta 180 días, con saldo suficiente y desde una cuenta ' +
      'habilitada. Reinténtela, o devuélvala por transferencia.'
    );
  if (provider === 'asking')
    return `Se le pidió a Mercado Pago${request.attempts > 0 ? ' y todavía no la confirmó' : ''}. Se reintenta sola: no la pague por otro medio.`;
  return paymentIds.length > 0
    ? 'Se arrepintió: corresponde devolver todo lo que pagó.'
    : 'Es el tiempo pago después de su baja, proporcional a los días, y todo pago que no le dio cobertura, menos lo ya devuelto.';
}

function wordsFor(request: MemberRequest): string | null {
  const { status, requestedOn, effect, refund } = request;
  const lastDay = formatDay(lastDayToConfirm(requestedOn));
  if (status === 'unmatched')
    return `Los datos no son de ningún titular. Si nadie la reclama, se cierra sola después del ${lastDay}.`;
  if (status === 'unconfirmed')
    return `Se pidió sin iniciar sesión. El titular puede confirmarla desde su correo o su cuenta hasta el ${lastDay}.`;
  if (isBeingErased(request)) return 'La eliminación empezó. Si se interrumpe, sigue sola.';
  if (refund) return status === 'open' ? aboutRefund(refund, request) : null;
  return effect && aboutEffect(effect);
}

/** What an admin needs to know to decide, or what came of it. */
export function RequestContext({
  request,
  member,
}: {
  request: MemberRequest;
  member?: Member | null;
}) {
  if (member && request.kind === 'deletion' && request.status === 'open')
    return <Obstacles member={member} />;
  const words = wordsFor(request);
  return (
    words && (
      <Notice tone={request.refund?.provider === 'refused' ? 'warning' : 'info'}>{words}</Notice>
    )
  );
}
