import { isUncreditedMoney } from '@cobijo/domain/billing/held-payments/held-news';
import { queries } from '@cobijo/domain/registry/queries';
import { dataOf } from '@/lib/live/live';
import { useLiveList } from '@/lib/live/use-live-list';

const MAX_SHOWN = 5;

/** Every case about a member's money that awaits an admin. */
export const useOpenHolds = (memberId: string) =>
  dataOf(useLiveList(queries.openHeldPaymentsOf(memberId), MAX_SHOWN))?.rows ?? [];

/** A member's money that was received and awaits an admin, and gives no cover meanwhile. */
export const useHeldPayments = (memberId: string) =>
  useOpenHolds(memberId).filter(isUncreditedMoney);
