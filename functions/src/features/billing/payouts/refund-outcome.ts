import { withAccount } from '@cobijo/domain/billing/payouts/amend';
import type { RefundOrigin } from '@cobijo/domain/billing/payouts/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { PayoutOutcome } from '../../../core/stores/payout-store';
import { tellRefundPaid } from '../../../core/stores/refund-guards';
import { refundSourceOf } from '../../../core/stores/refund-source';
import { queueMail } from '../../../platform/mail/queue-mail';

/** What every refund does, around what its own source does. */
export const refundOutcome = (origins: Record<RefundOrigin, PayoutOutcome>): PayoutOutcome => ({
  async paid(change, payout) {
    await origins[refundSourceOf(payout).of].paid(change, payout);
    await tellRefundPaid(change, payout);
  },

  async undone(change, reopened, cause) {
    const payout = cause === 'returned' ? withAccount(reopened, null) : reopened;
    change.set(collections.payouts, payout);
    await origins[refundSourceOf(payout).of].undone(change, payout, cause);
    const { id: payoutId, memberId, undone = [] } = payout;
    const member = memberId && (await change.get(collections.members.doc(memberId)));
    if (!member) return;
    const attempt = undone.length - 1;
    const content = { template: 'refund-undone', memberId: member.id, payoutId, attempt } as const;
    await queueMail(change, `${payoutId}-${attempt}`, member.email, content);
  },
});
