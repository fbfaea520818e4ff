import { refundOwed } from './refund-owed';
import type { Ending, TermSummary } from '../../membership/types';
import { sumOf, type Centavos } from '../../shared/money';
import type { LedgerEntry } from '../../billing/ledger/records';

export interface RefundDue {
  amount: Centavos;
  /** The payments to return whole. */
  paymentIds: string[];
}

/** A withdrawal returns every payment that still counts; any other ending, the unused time. */
export function refundDue(term: TermSummary, ending: Ending, ledger: LedgerEntry[]): RefundDue {
  if (ending.reason !== 'withdrawal')
    return { amount: refundOwed(term, ending.endsOn, ledger)?.amount ?? 0, paymentIds: [] };
  const reversed = new Set(
    ledger.map((each) => (each.kind === 'reversal' ? each.reverses : each.replaces)),
  );
  const payments = ledger.filter(
    ({ id, kind, termId }) => termId === term.id && kind === 'payment' && !reversed.has(id),
  );
  return {
    amount: sumOf(payments.map(({ amount }) => amount)),
    paymentIds: payments.map(({ id }) => id),
  };
}
