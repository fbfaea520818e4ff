import {
  UNSETTLED_NAMES,
  type Unsettled,
  type UnsettledKind,
} from '@cobijo/domain/billing/journal/closing';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { formatMoney } from '@cobijo/domain/shared/money';
import { TriangleAlert } from 'lucide-react';
import { counted } from '@/lib/counted';
import { paths } from '@/lib/paths';
import { LinkList } from '@/ui/link-list';
import { entriesAddress } from './address';

const placesFor = (month: Month): Record<UnsettledKind, string> => ({
  transfers: paths.adminTransfers,
  notices: paths.adminHeld,
  held: paths.adminHeld,
  refunds: paths.adminPayouts,
  payouts: paths.adminPayouts,
  'producer-cash': paths.adminProducers,
  differences: `${paths.adminAccounting}${entriesAddress(month, { measure: 'differences', group: null })}`,
});

function describe({ count, amount, isPartial }: Unsettled) {
  const parts = [
    count !== null && counted(count, 'caso', 'casos'),
    amount !== null && formatMoney(Math.abs(amount)),
  ];
  return `${isPartial ? 'Al menos ' : ''}${parts.filter(Boolean).join(', por ')}`;
}

export const UnsettledList = ({ month, unsettled }: { month: Month; unsettled: Unsettled[] }) => (
  <LinkList
    links={unsettled.map((each) => ({
      to: placesFor(month)[each.kind],
      icon: TriangleAlert,
      title: UNSETTLED_NAMES[each.kind],
      text: describe(each),
    }))}
  />
);
