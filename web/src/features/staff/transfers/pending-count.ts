import { queries } from '@cobijo/domain/registry/queries';
import { useActivity } from '@/shared/staff/use-activity';
import { useLiveCount } from '@/lib/live/use-live-count';

export const TRANSFERS_PER_PAGE = 20;

export const usePendingCount = () => useLiveCount(queries.pendingTransfers(), useActivity());
