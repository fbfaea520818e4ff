import { runningTerm } from '../../membership/standing';
import type { Membership } from '../../membership/types';
import type { Day } from '../../shared/calendar/days';
import { accept, reject, type Reading } from '../../shared/reading';
import type { HeldPayment } from '../held-payments/records';
import type { LedgerEntry } from '../ledger/records';
import type { Order } from '../orders/records';

/** What our books hold of one approval. Money that was held and then credited has both records. */
export interface ApprovedMoney {
  held: HeldPayment | null;
  payment: LedgerEntry | null;
  isReversed: boolean;
}

export interface UndoPlan {
  holdToDismiss: HeldPayment | null;
  paymentToReverse: LedgerEntry | null;
  /** Money that was held never paid its order, so that order stays as it is. */
  reopensOrder: boolean;
}

/** What it takes to undo an approval, or why it cannot be undone. */
export function planUndo({ held, payment, isReversed }: ApprovedMoney): Reading<UndoPlan, string> {
  if (held?.status === 'refunded' || isReversed)
    return reject('Ese dinero ya fue devuelto, así que la aprobación no se puede deshacer.');
  return accept({
    holdToDismiss: held,
    paymentToReverse: payment,
    reopensOrder: !!payment && !held,
  });
}

/**
 * The order once its payment is reversed: unpaid again, so that this transfer or another can be
 * approved for it. `membership` already counts the reversal. `hasOrderInReview` says that a payment
 * for another order awaits its verdict.
 */
export function reopenedOrder(
  order: Order,
  reversed: Pick<LedgerEntry, 'termId'>,
  membership: Membership,
  today: Day,
  hasOrderInReview = false,
): Order {
  // An order whose term lives on through later payments, or may yet, must not open a second term.
  const term = hasOrderInReview ? membership.term : runningTerm(membership, today);
  const termLivesOn = term?.id === reversed.termId;
  return { ...order, status: 'open', termId: termLivesOn ? reversed.termId : order.termId };
}
