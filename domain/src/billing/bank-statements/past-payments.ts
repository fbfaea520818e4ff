import type { Member } from '../../people/members/records';
import type { Day } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import type { HeldPayment } from '../held-payments/records';
import type { LedgerEntry, PaymentMethod } from '../ledger/records';
import type { StatementRow } from './records';

/** A credit this close to a payment of the same member and amount is that payment. */
export const SAME_PAYMENT_DAYS = 5;

export interface PastPayment {
  id: string;
  memberId: string | null;
  amount: Centavos;
  paidOn: Day;
  /** It may have come through the bank, and no statement row answers for it yet. */
  awaitsRow: boolean;
  /** An admin took the approval back, so this money is not counted. */
  isUndone: boolean;
}

const THROUGH_THE_BANK: PaymentMethod[] = ['transfer', 'manual'];

/** Money that was ever accepted as received, even if it has since been refunded. */
export function pastPayments(
  ledger: readonly LedgerEntry[],
  held: readonly HeldPayment[],
  rows: readonly StatementRow[],
): PastPayment[] {
  const undone = new Set(
    ledger.map((each) => each.kind === 'reversal' && each.reason === 'undone' && each.reverses),
  );
  const entered = new Set(ledger.map(({ id }) => id));
  const linked = new Set(rows.map(({ paymentId }) => paymentId));
  return [
    ...ledger.filter(({ kind }) => kind === 'payment'),
    ...held.filter(({ id, status }) => status !== 'dismissed' && !entered.has(id)),
  ].map(({ id, memberId, amount, paidOn, method }) => ({
    id,
    memberId,
    amount,
    paidOn,
    awaitsRow: THROUGH_THE_BANK.includes(method) && !linked.has(id),
    isUndone: undone.has(id),
  }));
}

/** What a member's `lastBankPayment` becomes once an entry is in the ledger. */
export function lastBankPaymentAfter(
  { lastBankPayment }: Member,
  entry?: LedgerEntry,
): Member['lastBankPayment'] {
  if (!entry || !THROUGH_THE_BANK.includes(entry.method)) return lastBankPayment;
  return entry.kind === 'payment' ? { amount: entry.amount, paidOn: entry.paidOn } : null;
}
