import { amountToDebit } from '@cobijo/domain/billing/cards/debit-sync';
import type { PriceConfig } from '@cobijo/domain/billing/prices/records';
import { givePriceNotices } from '../../../core/ledger/give-price-notices';
import { loadMember } from '../../../core/stores/member-store';
import { memberTask } from '../../../core/stores/member-task';
import {
  loadLiveSubscription,
  markSubscriptionForSync,
} from '../../../core/stores/subscription-store';

/** Takes the members who have not seen this version of the prices. */
export const priceNoticeTask = (config: PriceConfig) =>
  memberTask('pricesSeen', config.changedAt, {
    fields: ['pricesSeen'],
    reads: () => [],
    async update(change, member) {
      await givePriceNotices(change, member, config);
      // A cut applies at once, so a debit cannot wait for its next check.
      const subscription = await loadLiveSubscription(change, member);
      if (!subscription) return;
      const { membership } = await loadMember(change, member.id);
      const facts = { membership, prices: config.list, today: change.today };
      if (amountToDebit(subscription, facts) !== subscription.amount)
        await markSubscriptionForSync(change, { ...subscription, request: 'change-amount' });
    },
  });
