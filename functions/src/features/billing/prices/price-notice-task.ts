import type { PriceConfig } from '@cobijo/domain/billing/prices/records';
import { givePriceNotices } from '../../../core/ledger/give-price-notices';
import { memberTask } from '../../../core/stores/member-task';

/** Takes the members who have not seen this version of the prices. */
export const priceNoticeTask = (config: PriceConfig) =>
  memberTask('pricesSeen', config.changedAt, {
    fields: ['pricesSeen'],
    reads: () => [],
    update: (change, member) => givePriceNotices(change, member, config),
  });
