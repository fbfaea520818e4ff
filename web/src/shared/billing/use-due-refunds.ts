import { isAwaitedRefund } from '@cobijo/domain/billing/payouts/refund-account';
import { queries } from '@cobijo/domain/registry/queries';
import { dataOf } from '@/lib/live/live';
import { useLiveList } from '@/lib/live/use-live-list';
import { useMember } from '@/lib/session/session';

const MAX_SHOWN = 10;

/** The refunds that the member is still to get by transfer. */
export const useDueRefunds = () =>
  dataOf(useLiveList(queries.dueRefundsOf(useMember().id), MAX_SHOWN))?.rows.filter(
    isAwaitedRefund,
  ) ?? [];
