import type { Payout, PayoutSource } from '@cobijo/domain/billing/payouts/records';
import { settlePayout } from '@cobijo/domain/billing/payouts/settle';
import { collections } from '@cobijo/domain/registry/collections';
import { noteClaimPayment } from '../../../core/ledger/review-claims';
import { loadPayout } from '../../../core/stores/payout-store';
import { transact, type Change } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';

/** What each kind of source does, in the same transaction, when its payout is paid. */
const ONCE_PAID: Record<PayoutSource['kind'], (change: Change, paid: Payout) => Promise<void>> = {
  claim: noteClaimPayment,
};

export const markPayoutPaid: Operation<'markPayoutPaid'> = {
  access: 'money.manage',
  run: (context, { payoutId, ...payment }) =>
    transact(context, async (change) => {
      const payout = await loadPayout(change, payoutId);
      const paid = settlePayout(payout, payment, change.at);
      if (!paid) return null;
      change.set(collections.payouts, paid);
      const { paidOn, paidBy } = payment;
      change.audit('payout-paid', paid.memberId, { payoutId, paidOn, paidBy });
      await ONCE_PAID[paid.source.kind](change, paid);
      return null;
    }),
};
