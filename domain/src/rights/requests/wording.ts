import { STOP_IS_PENDING } from '../../billing/cards/debit-wording';
import { isUnverified } from '../../billing/ledger/card-refunds';
import { formatDay } from '../../shared/calendar/format';
import { formatMoney } from '../../shared/money';
import {
  isEndingKind,
  type Effect,
  type EndingKind,
  type MemberRequest,
  type RequestKind,
  type RequestStatus,
} from './records';

export const KIND_NAMES: Record<RequestKind, string> = {
  withdrawal: 'Arrepentimiento',
  cancellation: 'Baja de servicio',
  correction: 'Corrección de datos',
  deletion: 'Eliminación de datos',
  refund: 'Reintegro',
};

export const STATUS_NAMES: Record<RequestStatus, string> = {
  unmatched: 'Sin titular',
  unconfirmed: 'Sin confirmar',
  open: 'En curso',
  done: 'Resuelta',
  refused: 'Rechazada',
  discarded: 'Sin efecto',
};

function describeEnding(
  kind: EndingKind,
  { endsOn, refund }: Effect & { kind: 'ends' },
  isDebitStopping: boolean,
): string {
  const from = formatDay(endsOn);
  const [ending, returned] =
    kind === 'withdrawal'
      ? [`La contratación queda sin efecto y no hay cobertura desde el ${from}.`, 'todo lo pagado']
      : [`La baja rige desde el ${from}.`, 'lo que pagó y no va a usar'];
  const owed =
    refund > 0 ? ` Le corresponde un reintegro de ${formatMoney(refund)}, por ${returned}.` : '';
  const stopped = isDebitStopping ? 'avisos de pago' : 'débitos automáticos ni avisos de pago';
  return `${ending} No hay más ${stopped}.${owed}`;
}

function describeOutcome(kind: EndingKind, effect: Effect, isDebitStopping: boolean): string {
  switch (effect.kind) {
    case 'ends':
      return describeEnding(kind, effect, isDebitStopping);
    case 'already-ended':
      return `Su póliza ya tiene una baja, desde el ${formatDay(effect.endsOn)}.`;
    case 'no-cover':
      return 'No tiene una póliza vigente, así que no hay cobertura que terminar ni cuotas por cobrar.';
    case 'in-review':
      return 'Su primer pago está en revisión. Administración lo resuelve junto con esta solicitud, que cuenta desde el día en que la hizo.';
    case 'claimed':
      return 'Como denunció un siniestro, administración debe revisar su caso. La solicitud cuenta desde el día en que la hizo. Mientras tanto, su plan sigue igual.';
    case 'late': {
      const ended = effect.lastDay ? `venció el ${formatDay(effect.lastDay)}` : 'ya habría vencido';
      const meanwhile = effect.leavesOn
        ? `se mantiene su baja desde el ${formatDay(effect.leavesOn)}.`
        : 'su plan y sus cuotas siguen igual. Para dejar de pagar, pida la baja.';
      return `El plazo para arrepentirse ${ended}, por lo que administración debe revisar su caso. Mientras tanto, ${meanwhile}`;
    }
  }
}

/** For the member. It reads the same before and after confirming, unless their debit has yet to stop. */
export function describeEffect(kind: EndingKind, effect: Effect, isDebitStopping = false): string {
  const outcome = describeOutcome(kind, effect, isDebitStopping);
  return isDebitStopping ? `${outcome} ${STOP_IS_PENDING}` : outcome;
}

function describeRefund(request: MemberRequest): string {
  const { status, refund, dueOn } = request;
  const amount = formatMoney(refund?.amount ?? 0);
  if (status === 'done') return `Le devolvimos ${amount}.`;
  if (status !== 'open') return 'No queda nada por devolver.';
  if (refund?.provider === 'refused' && isUnverified(request))
    return `No pudimos confirmar con Mercado Pago la devolución de ${amount}. Administración la va a revisar y, si no se hizo, se comunicará con usted para hacerla.`;
  if (request.payoutId) {
    const why =
      refund?.provider === 'refused' ? 'No pudimos devolverlo por Mercado Pago, así que se' : 'Se';
    return `Le debemos ${amount}. ${why} lo devolvemos por transferencia.`;
  }
  if (refund?.provider === 'refused')
    return `Le debemos ${amount}. No pudimos devolverlo por Mercado Pago, así que administración se comunicará con usted para hacerlo.`;
  return refund?.provider === 'asking'
    ? `Estamos gestionando la devolución de ${amount}. Lo pagado por Mercado Pago se devuelve por el mismo medio; si no es posible, le avisaremos.`
    : `Le debemos ${amount}. Administración se comunicará con usted para devolverlo, a más tardar el ${formatDay(dueOn)}.`;
}

/** How a request stands, in words for its member. An admin's answer is shown apart. */
export function describeRequest(request: MemberRequest, isDebitStopping = false): string {
  const { kind, status, effect, dueOn } = request;
  if (kind === 'refund') return describeRefund(request);
  if (status === 'unconfirmed' || status === 'unmatched')
    return 'No tiene efecto hasta que usted la confirme. Si lo hace, cuenta desde el día en que se pidió.';
  if (status === 'discarded' && request.revokedOn)
    return `La baja se dejó sin efecto el ${formatDay(request.revokedOn)}, antes de que rigiera.`;
  if (status === 'discarded') return 'Quedó sin efecto, y no cambió nada.';
  if (status === 'refused') return 'No pudimos hacer lo que pidió.';
  if (effect && isEndingKind(kind)) return describeEffect(kind, effect, isDebitStopping);
  return status === 'open'
    ? `La resolveremos a más tardar el ${formatDay(dueOn)}.`
    : 'Hicimos lo que pidió.';
}
