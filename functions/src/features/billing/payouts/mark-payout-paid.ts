import { settlePayout } from '@cobijo/domain/billing/payouts/settle';
import { loadPayout, savePaidPayout } from '../../../core/stores/payout-store';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import type { PayoutOutcomes } from './outcomes';

export const markPayoutPaid = (outcomes: PayoutOutcomes): Operation<'markPayoutPaid'> => ({
  access: 'money.manage',
  run: (context, { payoutId, ...payment }) =>
    transact(context, async (change) => {
      const payout = await loadPayout(change, payoutId);
      const paid = settlePayout(payout, payment, change.at);
      if (!paid) return null;
      await savePaidPayout(change, paid);
      const { paidOn, paidBy } = payment;
      change.audit('payout-paid', paid.memberId, { payoutId, paidOn, paidBy });
      await outcomes[paid.source.kind]?.paid(change, paid);
      return null;
    }),
});
