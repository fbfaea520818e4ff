import type { Payout } from '@cobijo/domain/billing/payouts/records';
import { amountSettled, reopenPayout } from '@cobijo/domain/billing/payouts/settle';
import { collections } from '@cobijo/domain/registry/collections';
import { loadPayout, markBatchLine, saveReopenedPayout } from '../../../core/stores/payout-store';
import { transact, type Change } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import type { PayoutOutcomes } from './outcomes';

/** The debit did not pay this after all. Once it pays nothing, it can be matched again. */
async function freeDebit(change: Change, { id, debitId }: Payout): Promise<void> {
  const debit = debitId && (await change.get(collections.statementDebits.doc(debitId)));
  if (!debit) return;
  const payoutIds = debit.payoutIds.filter((each) => each !== id);
  if (payoutIds.length > 0) change.set(collections.statementDebits, { ...debit, payoutIds });
  else change.delete(collections.statementDebits.doc(debit.id));
}

export const undoPayoutPayment = (outcomes: PayoutOutcomes): Operation<'undoPayoutPayment'> => ({
  access: 'money.manage',
  run: (context, { payoutId, revision, cause }) =>
    transact(context, async (change) => {
      const payout = await loadPayout(change, payoutId);
      const reopened = reopenPayout(payout, { revision, cause }, change);
      if (!reopened) return null;
      await saveReopenedPayout(change, reopened);
      await markBatchLine(change, payout, cause === 'returned' ? 'bounced' : 'sent');
      if (cause === 'mistake') await freeDebit(change, payout);
      change.audit('payout-payment-undone', reopened.memberId, { payoutId, cause });
      if (amountSettled(payout) > 0)
        await outcomes[reopened.source.kind].undone(change, reopened, cause);
      return null;
    }),
});
