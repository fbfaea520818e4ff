import { reopenPayout } from '@cobijo/domain/billing/payouts/settle';
import { loadPayout, saveReopenedPayout } from '../../../core/stores/payout-store';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import type { PayoutOutcomes } from './outcomes';

export const undoPayoutPayment = (outcomes: PayoutOutcomes): Operation<'undoPayoutPayment'> => ({
  access: 'money.manage',
  run: (context, { payoutId, revision, cause }) =>
    transact(context, async (change) => {
      const payout = await loadPayout(change, payoutId);
      const reopened = reopenPayout(payout, { revision, cause }, change.at);
      if (!reopened) return null;
      await saveReopenedPayout(change, reopened);
      change.audit('payout-payment-undone', reopened.memberId, { payoutId, cause });
      await outcomes[reopened.source.kind]?.undone(change, reopened, cause);
      return null;
    }),
});
