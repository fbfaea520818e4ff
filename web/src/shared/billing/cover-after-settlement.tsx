import type { Settlement } from '@cobijo/domain/billing/held-payments/settlement';
import { coverAfterPayment } from '@cobijo/domain/billing/orders/cover-after-payment';
import { describeCoverAfter } from '@cobijo/domain/billing/orders/promise-wording';
import type { Member } from '@cobijo/domain/people/members/records';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { useToday } from '@/lib/use-today';
import { useLedgerToReplay } from './use-ledger';

interface CoverAfterSettlementProps {
  member: Member;
  settlement: Settlement;
  paidOn: Day;
}

/** For staff: the cover that crediting this money would leave. */
export function CoverAfterSettlement({ member, settlement, paidOn }: CoverAfterSettlementProps) {
  const today = useToday();
  const ledger = useLedgerToReplay(member);
  const { termId, periods } = settlement;
  const cover = coverAfterPayment(member, { termId, periods, paidOn }, ledger);
  return describeCoverAfter(cover, paidOn, today);
}
