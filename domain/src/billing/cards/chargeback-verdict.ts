import type { HeldPayment } from '../held-payments/records';

export type Verdict = NonNullable<HeldPayment['verdict']>;

const VERDICTS: Partial<Record<string, Verdict>> = { reimbursed: 'won', settled: 'lost' };

/** How a payment's chargeback ended for us. Null while it is open, or if there is none. */
export function verdictOf({ status, detail }: { status: string; detail: string }): Verdict | null {
  if (status === 'charged_back') return VERDICTS[detail] ?? null;
  return status === 'approved' && detail === 'reimbursed' ? 'won' : null;
}

/** Stored with a payment once its verdict is in our books. */
export const verdictMark = (verdict: Verdict) => `chargeback-${verdict}`;

/** Stored with a payment whose chargeback was put to an admin. */
export const chargebackQuestion = (detail: string) => `chargeback:${detail}`;

export interface ChargebackBooks {
  /** We took the money out of our books when the chargeback opened. */
  isKnown: boolean;
  /** An admin has credited the money again, and that entry stands. */
  isCounted: boolean;
  /** An admin closed the case when its verdict was already there to see. */
  wasDecided: boolean;
  /** The chargeback itself reversed the payment, and the member has begun no other term since. */
  isRestorable: boolean;
}

/** What money that left our books still needs once its chargeback is won. */
export function stepAfterWin(books: ChargebackBooks): 'note' | 'restore' | 'hold' {
  if (books.isCounted || books.wasDecided) return 'note';
  return books.isRestorable ? 'restore' : 'hold';
}

/** A loss that takes cover away now is told by its reversal instead. */
export const isLossNews = ({ isKnown, isCounted, wasDecided }: ChargebackBooks) =>
  isKnown && !isCounted && !wasDecided;
