import { premiumOf, pricesOn, type PriceList } from '../../catalogue/prices';
import type { TermSummary } from '../../membership/types';
import { sumOf, type Centavos } from '../../shared/money';
import type { LedgerEntry } from '../ledger/records';
import { renewalAt } from '../orders/quote';

export interface PriceDifference {
  reason: 'overcharged' | 'undercharged';
  amount: Centavos;
}

type Payment = Pick<LedgerEntry, 'termId' | 'method' | 'paidOn' | 'periods'>;

/**
 * How far a payment is from what its periods cost, when an order or a debit kept an older price.
 * `term` is the member's latest before this payment. The payment gives its cover either way.
 */
export function priceDifferenceOf(
  { termId, method, paidOn, periods }: Payment,
  term: TermSummary | null,
  prices: PriceList,
): PriceDifference | null {
  const isRenewal = term?.id === termId;
  // A late payment for an earlier term has no charge dates left to be priced on.
  if (term && termId < term.id) return null;
  const paidOver = sumOf(
    periods.map((period, index) => {
      const due = isRenewal
        ? renewalAt(term, period, prices, index)?.price
        : premiumOf(pricesOn(prices, paidOn), period.planId, period.billing);
      return period.price - (due ?? period.price);
    }),
  );
  if (paidOver > 0) return { reason: 'overcharged', amount: paidOver };
  // An order, or a new buyer's debit, keeps its price through a rise on purpose.
  const missedRise = paidOver < 0 && isRenewal && method === 'debit';
  return missedRise ? { reason: 'undercharged', amount: 0 - paidOver } : null;
}
