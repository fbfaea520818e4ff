import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { DescriptionList } from '@/ui/description-list';

/** A transfer as its customer reported it. */
export const TransferFacts = ({ transfer }: { transfer: Transfer }) => (
  <DescriptionList
    items={[
      { term: 'Plan', value: planLabel(transfer.plan) },
      { term: 'Monto', value: formatMoney(transfer.amount) },
      { term: 'Fecha de pago', value: formatDay(transfer.claimedPaidOn) },
      { term: 'Número de referencia', value: transfer.bankReference },
    ]}
  />
);
