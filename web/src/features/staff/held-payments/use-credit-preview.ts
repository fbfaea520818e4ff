import type { HeldPayment } from '@cobijo/domain/billing/held-payments/records';
import { settlementFor } from '@cobijo/domain/billing/held-payments/settlement';
import type { PlanId } from '@cobijo/domain/catalogue/plans';
import type { BuyerBilling } from '@cobijo/domain/catalogue/prices';
import { memberKeyOf, memberWithKey } from '@cobijo/domain/people/members/member-key';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { dataOf } from '@/lib/live/live';
import { useLiveList } from '@/lib/live/use-live-list';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { useToday } from '@/lib/use-today';
import { usePrices } from '@/shared/billing/use-prices';

const MAX_MATCHES = 5;

/** What the admin has set. An empty plan or billing stands for the usual one. */
export interface CreditValues {
  memberKey: string;
  planId: PlanId | '';
  billing: BuyerBilling | '';
}

/** Whom crediting would cover, and what it would buy, worked out as the server will. */
export function useCreditPreview(held: HeldPayment, values: CreditValues) {
  const today = useToday();
  const prices = usePrices();
  const key = memberKeyOf(values.memberKey);
  const named = useLiveRecord(held.memberId ? collections.members.doc(held.memberId) : null);
  const found = useLiveList(queries.membersWithKey(key), MAX_MATCHES);
  const order = useLiveRecord(held.orderId ? collections.orders.doc(held.orderId) : null);
  const match = key && found.status === 'ready' ? memberWithKey(found.data.rows, key) : null;
  const member = match?.ok ? match.value : dataOf(named);

  const usual = dataOf(order)?.periods[0] ?? member?.membership.term?.renewsAs ?? member?.choice;
  const planId = values.planId || usual?.planId;
  const billing: BuyerBilling =
    values.billing || (usual?.billing === 'annual' ? 'annual' : 'monthly');
  const unready = [named, order, prices].find((each) => each.status !== 'ready');
  const settlement =
    member && planId && !unready && prices.status === 'ready'
      ? settlementFor(held, member, { planId, billing }, prices.prices.list, today)
      : null;
  return { member, planId, billing, settlement, unready };
}
