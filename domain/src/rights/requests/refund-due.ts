import { keptOf, type EntryWithRefunds } from '../../billing/ledger/partial-refunds';
import { refundsInFull } from '../../membership/ending';
import { standingEntries } from '../../membership/replay-term';
import type { Ending, TermSummary } from '../../membership/types';
import { sumOf, type Centavos } from '../../shared/money';
import { refundOwed } from './refund-owed';

export interface RefundDue {
  amount: Centavos;
  /** The payments to return whole. */
  paymentIds: string[];
}

/** An entry that is undone returns all that is left of every payment; any other ending, what goes unused. */
export function refundDue(
  term: TermSummary,
  ending: Ending,
  ledger: EntryWithRefunds[],
): RefundDue {
  if (!refundsInFull(ending))
    return { amount: refundOwed(term, ending.endsOn, ledger).amount, paymentIds: [] };
  const payments = standingEntries(ledger).filter(
    ({ termId, kind }) => termId === term.id && kind === 'payment',
  );
  return { amount: sumOf(payments.map(keptOf)), paymentIds: payments.map(({ id }) => id) };
}

/**
 * What an admin settled apart from partial card refunds. One who pays a refund at Mercado Pago may
 * also mark it as paid, and a partial refund of that very amount is then the same money.
 */
export function settledApartFromCards(
  settled: Centavos,
  termEntries: EntryWithRefunds[],
): Centavos {
  const parts = termEntries.flatMap(({ partialRefunds }) => partialRefunds?.parts ?? []);
  return parts.some(({ amount }) => amount === settled) ? 0 : settled;
}
