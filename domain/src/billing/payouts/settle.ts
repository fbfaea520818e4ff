import type { Instant } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { invalidField, Refusal } from '../../shared/refusal';
import type { Payout } from './records';

type Payment = NonNullable<Payout['payment']>;

const isSame = (a: Payment, b: Payment) =>
  a.paidOn === b.paidOn && a.paidBy === b.paidBy && a.reference === b.reference;

/** The payout once paid, or null when it already holds this very payment. */
export function settlePayout(
  payout: Payout,
  { revision, ...payment }: Payment & { revision?: number },
  at: Instant,
): Payout | null {
  if (payout.payment) {
    if (isSame(payout.payment, payment)) return null;
    throw new Refusal('conflict', `Ya figura pagado el ${formatDay(payout.payment.paidOn)}.`);
  }
  if (payout.status === 'cancelled') throw new Refusal('conflict', 'Ese pago fue anulado.');
  if (revision !== undefined && revision !== payout.revision)
    throw new Refusal('conflict', 'La cuenta de destino cambió. Revísela antes de continuar.');
  if (!payout.account && payment.paidBy === 'company')
    throw new Refusal('conflict', 'Todavía no hay una cuenta de destino para este pago.');
  if (payment.paidOn < payout.owedOn)
    throw invalidField('paidOn', `La fecha no puede ser anterior al ${formatDay(payout.owedOn)}`);
  return { ...payout, status: 'paid', payment, isUnderReview: false, closedAt: at };
}
