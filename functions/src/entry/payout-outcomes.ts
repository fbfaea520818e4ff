import { noteClaimPayment, undoClaimPayment } from '../core/ledger/review-claims';
import type { PayoutOutcomes } from '../features/billing/payouts/outcomes';
import { commissionOutcomes } from '../features/producers/pay/follow-payout';

/** What follows, for each kind of source, when its payout is paid or owed again. */
export const payoutOutcomes: PayoutOutcomes = {
  claim: { paid: noteClaimPayment, undone: undoClaimPayment },
  commission: commissionOutcomes,
};
