import { isLeaving } from '@cobijo/domain/membership/ending';
import { runningTerm } from '@cobijo/domain/membership/standing';
import { collections } from '@cobijo/domain/registry/collections';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';

export function useOpenOrder() {
  const { openOrderId, membership } = useMember();
  // An order that an earlier release opened after a cancellation is not offered.
  const isOffered = !isLeaving(runningTerm(membership, useToday()));
  return useLiveRecord(openOrderId && isOffered ? collections.orders.doc(openOrderId) : null);
}
