import { collections } from '@cobijo/domain/registry/collections';
import { useMember } from '@/lib/session/session';
import { useLiveRecord } from '@/lib/live/use-live-record';

export function useOpenOrder() {
  const { openOrderId } = useMember();
  return useLiveRecord(openOrderId === null ? null : collections.orders.doc(openOrderId));
}
