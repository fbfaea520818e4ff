import type { Day, Instant } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { invalidField, Refusal } from '../../shared/refusal';
import { changeSinceFiled, outOfFile } from './filing';
import { REFUND_UNDER_REVIEW } from './labels';
import type { Payout, PayoutPayment as Payment, UndoCause } from './records';

export const CHANGED = 'Este pago cambió mientras lo miraba. Revíselo antes de continuar.';

const isSame = (a: Payment, b: Payment) =>
  a.paidOn === b.paidOn && a.paidBy === b.paidBy && a.reference === b.reference;

export interface PaymentOrder extends Payment {
  revision?: number;
  /** The bank sent what the file said, although the debt has changed since. */
  asFiled?: boolean;
}

/** What a payment gave that was owed. */
export const amountSettled = ({ amount, excess }: Payout) => amount - (excess?.amount ?? 0);

function checkMayBePaid(payout: Payout, payment: Payment, asFiled = false): void {
  const { source, filed, account, isUnderReview, owedOn } = payout;
  const difference = changeSinceFiled(payout);
  if (difference && !asFiled)
    throw new Refusal('conflict', `${difference}. Indique en Egresos si el banco lo transfirió.`);
  if (payment.paidBy === 'insurer' && source.kind !== 'claim')
    throw invalidField('paidBy', 'La aseguradora solo paga siniestros');
  if (payment.paidBy === 'insurer' && filed)
    throw new Refusal(
      'conflict',
      'Ya salió en un lote. Si lo pagó la aseguradora, quítelo antes del lote.',
    );
  if (source.kind === 'refund' && isUnderReview && !filed)
    throw new Refusal('conflict', `${REFUND_UNDER_REVIEW}.`);
  if (!account && !filed && payment.paidBy === 'company')
    throw new Refusal('conflict', 'Todavía no hay una cuenta de destino para este pago.');
  if (payment.paidOn < owedOn)
    throw invalidField('paidOn', `La fecha no puede ser anterior al ${formatDay(owedOn)}`);
}

/** A filed payout is paid as its file said. */
export function asPaid(payout: Payout, payment: Payment, at: Instant): Payout {
  const { amount, account } = payout.filed ?? payout;
  const excess = amount - payout.amount;
  const { hasAccountFailed: _, ...rest } = payout;
  return {
    ...rest,
    amount,
    account,
    status: 'paid',
    payment,
    isUnderReview: false,
    closedAt: at,
    ...(excess > 0 && { excess: { amount: excess, status: 'open' } }),
  };
}

/** The payout once paid, or null when it already holds this very payment. */
export function settlePayout(
  payout: Payout,
  { revision, asFiled, ...payment }: PaymentOrder,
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
      payout.undone || payout.source.kind === 'refund'
        ? CHANGED
        : 'La cuenta de destino cambió. Revísela antes de continuar.',
    );
  checkMayBePaid(payout, payment, asFiled);
  return asPaid(payout, payment, at);
}

/**
 * The payout owed again, or null when it already is. Its deadline stays. One that was marked by
 * mistake stays in its file too, since the bank may yet send it.
 */
export function reopenPayout(
  paid: Payout,
  { revision, cause }: { revision: number; cause: UndoCause },
  { at, today }: { at: Instant; today: Day },
): Payout | null {
  const { excess, debitId: _, ...payout } = paid;
  if (!payout.payment) return null;
  if (revision !== payout.revision) throw new Refusal('conflict', CHANGED);
  if (excess && excess.status !== 'open')
    throw new Refusal(
      'conflict',
      'Lo transferido de más ya se resolvió: el pago no se puede deshacer.',
    );
  const sent = { amount: payout.amount, ...(excess && { excess: excess.amount }) };
  const reopened: Payout = {
    ...payout,
    amount: amountSettled(paid),
    status: 'due',
    payment: null,
    closedAt: null,
    revision: revision + 1,
    ...(cause === 'returned' && { hasAccountFailed: true }),
    undone: [...(payout.undone ?? []), { ...payout.payment, ...sent, cause, at, on: today }],
  };
  return cause === 'returned' && payout.filed ? outOfFile(reopened, at) : reopened;
}
