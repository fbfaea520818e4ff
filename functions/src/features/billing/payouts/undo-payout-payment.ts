import type { Payout, PayoutSource, UndoCause } from '@cobijo/domain/billing/payouts/records';
import { reopenPayout } from '@cobijo/domain/billing/payouts/settle';
import { collections } from '@cobijo/domain/registry/collections';
import { undoClaimPayment } from '../../../core/ledger/review-claims';
import { loadPayout } from '../../../core/stores/payout-store';
import { transact, type Change } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';

/** What each kind of source does, in the same transaction, when its payout is owed again. */
const ONCE_UNDONE: Record<
  PayoutSource['kind'],
  (change: Change, reopened: Payout, cause: UndoCause) => Promise<void>
> = { claim: undoClaimPayment };

export const undoPayoutPayment: Operation<'undoPayoutPayment'> = {
  access: 'money.manage',
  run: (context, { payoutId, revision, cause }) =>
    transact(context, async (change) => {
      const payout = await loadPayout(change, payoutId);
      const reopened = reopenPayout(payout, { revision, cause }, change.at);
      if (!reopened) return null;
      change.set(collections.payouts, reopened);
      change.audit('payout-payment-undone', reopened.memberId, { payoutId, cause });
      await ONCE_UNDONE[reopened.source.kind](change, reopened, cause);
      return null;
    }),
};
