import type { Instant } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { invalidField, Refusal } from '../../shared/refusal';
import type { Payout, PayoutPayment as Payment, UndoCause } from './records';

const CHANGED = 'Este pago cambió mientras lo miraba. Revíselo antes de continuar.';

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
    throw new Refusal(
      'conflict',
      payout.undone ? CHANGED : 'La cuenta de destino cambió. Revísela antes de continuar.',
    );
  if (!payout.account && payment.paidBy === 'company')
    throw new Refusal('conflict', 'Todavía no hay una cuenta de destino para este pago.');
  if (payment.paidOn < payout.owedOn)
    throw invalidField('paidOn', `La fecha no puede ser anterior al ${formatDay(payout.owedOn)}`);
  return { ...payout, status: 'paid', payment, isUnderReview: false, closedAt: at };
}

/** The payout owed again, or null when it already is. Its deadline stays. */
export function reopenPayout(
  payout: Payout,
  { revision, cause }: { revision: number; cause: UndoCause },
  at: Instant,
): Payout | null {
  if (!payout.payment) return null;
  if (revision !== payout.revision) throw new Refusal('conflict', CHANGED);
  const undone = [...(payout.undone ?? []), { ...payout.payment, cause, at }];
  return {
    ...payout,
    status: 'due',
    payment: null,
    closedAt: null,
    revision: revision + 1,
    undone,
  };
}
