import { queries } from '@cobijo/domain/registry/queries';
import { useLiveCount } from '@/lib/live/use-live-count';
import { useActivity } from '@/shared/staff/use-activity';

export const HELD_PER_PAGE = 20;

export const useOpenHeldCount = () => useLiveCount(queries.openHeldPayments(), useActivity());
