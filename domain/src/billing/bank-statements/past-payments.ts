import type { Member } from '../../people/members/records';
import type { Day } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import { isPriceDifference, type HeldPayment } from '../held-payments/records';
import type { LedgerEntry, PaymentChannel } from '../ledger/records';
import type { StatementRow } from './records';
import type { Credit } from './types';

/** A credit this close to a payment of the same member and amount is that payment. */
export const SAME_PAYMENT_DAYS = 5;

/** How money reached us. It is `unknown` for a payment that was recorded without its channel. */
type Arrival = PaymentChannel | 'provider' | 'unknown';

type Source = Pick<LedgerEntry, 'method' | 'channel'>;

function arrivalOf({ method, channel }: Source): Arrival {
  if (method === 'manual') return channel ?? 'unknown';
  return method === 'transfer' ? 'bank' : 'provider';
}

const mayBeOnStatement = (source: Source) => ['bank', 'unknown'].includes(arrivalOf(source));

export interface PastPayment {
  id: string;
  memberId: string | null;
  amount: Centavos;
  paidOn: Day;
  arrival: Arrival;
  /** It may have come through the bank, and no statement row answers for it yet. */
  awaitsRow: boolean;
  /** The statement's credit that answers for it. */
  row: Pick<Credit, 'day' | 'reference'> | null;
  /** An admin took the approval back, so this money is not counted. */
  isUndone: boolean;
}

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
  const linked = new Map(rows.map(({ paymentId, credit }) => [paymentId, credit]));
  return [
    ...ledger.filter(({ kind }) => kind === 'payment'),
    ...held.filter(
      (each) => each.status !== 'dismissed' && !entered.has(each.id) && !isPriceDifference(each),
    ),
  ].map(({ id, memberId, amount, paidOn, ...source }) => ({
    id,
    memberId,
    amount,
    paidOn,
    arrival: arrivalOf(source),
    awaitsRow: mayBeOnStatement(source) && !linked.has(id),
    row: linked.get(id) ?? null,
    isUndone: undone.has(id),
  }));
}

/** What a member's `lastBankPayment` becomes once an entry is in the ledger. */
export function lastBankPaymentAfter(
  { lastBankPayment }: Member,
  entry?: LedgerEntry,
): Member['lastBankPayment'] {
  if (!entry || !mayBeOnStatement(entry)) return lastBankPayment;
  return entry.kind === 'payment' ? { amount: entry.amount, paidOn: entry.paidOn } : null;
}
