import { fullName } from '@cobijo/domain/people/members/records';
import { emptyBalance } from '@cobijo/domain/producers/pay/balance';
import type { ProducerBalance } from '@cobijo/domain/producers/pay/records';
import type { Producer } from '@cobijo/domain/producers/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Live } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';

export function useBalance(producer: Producer): Live<ProducerBalance> {
  const live = useLiveRecord(collections.producerBalances.doc(producer.id));
  if (live.status !== 'ready') return live;
  return { ...live, data: live.data ?? emptyBalance(producer.id, fullName(producer)) };
}
