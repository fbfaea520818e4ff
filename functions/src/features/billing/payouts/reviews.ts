import { CHANGED } from '@cobijo/domain/billing/payouts/settle';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { loadPayout, savePaidPayout } from '../../../core/stores/payout-store';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';

export const confirmRefundOwed: Operation<'confirmRefundOwed'> = {
  access: 'money.manage',
  run: (context, { payoutId, revision, note }) =>
    transact(context, async (change) => {
      const payout = await loadPayout(change, payoutId);
      if (payout.source.kind !== 'refund')
        throw new Refusal('conflict', 'Tesorería solo cierra la revisión de un reintegro.');
      if (!payout.isUnderReview) return null;
      if (revision !== payout.revision) throw new Refusal('conflict', CHANGED);
      change.set(collections.payouts, { ...payout, isUnderReview: false });
      change.audit('refund-confirmed', payout.memberId, { payoutId, note });
      return null;
    }),
};

export const closePayoutExcess: Operation<'closePayoutExcess'> = {
  access: 'money.manage',
  run: (context, { payoutId, outcome, note }) =>
    transact(context, async (change) => {
      const payout = await loadPayout(change, payoutId);
      const { excess } = payout;
      if (excess?.status === outcome) return null;
      if (excess?.status !== 'open')
        throw new Refusal('conflict', 'Ese pago no tiene nada por recuperar.');
      await savePaidPayout(change, {
        ...payout,
        excess: { ...excess, status: outcome, closedOn: change.today },
      });
      change.audit('payout-excess-closed', payout.memberId, { payoutId, outcome, note });
      return null;
    }),
};
