import { noteClaimPayment, undoClaimPayment } from '../core/ledger/review-claims';
import { heldRefundOutcome } from '../features/billing/held-payments/payout-outcome';
import type { PayoutOutcomes } from '../features/billing/payouts/outcomes';
import { remittanceOutcome } from '../features/insurer/settlement/payout-outcome';
import { commissionOutcomes } from '../features/producers/pay/follow-payout';
import { refundOutcome } from '../features/billing/payouts/refund-outcome';
import { endingRefundOutcome } from '../features/rights/requests/payout-outcome';

/** What follows, for each kind of source, when its payout is paid or owed again. */
export const payoutOutcomes: PayoutOutcomes = {
  refund: refundOutcome({ ending: endingRefundOutcome, held: heldRefundOutcome }),
  claim: { paid: noteClaimPayment, undone: undoClaimPayment },
  commission: commissionOutcomes,
  remittance: remittanceOutcome,
};
