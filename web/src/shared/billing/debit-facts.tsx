import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { PLANS } from '@cobijo/domain/catalogue/plans';
import { formatMoney } from '@cobijo/domain/shared/money';
import type { Debit } from '@cobijo/domain/billing/cards/records';
import { DescriptionList } from '@/ui/description-list';

export const DebitFacts = ({
  debit: { nextDebitOn, amount, planId, payerEmail },
}: {
  debit: Debit;
}) => (
  <DescriptionList
    items={[
      ...(nextDebitOn ? [{ term: 'Próximo débito', value: formatDay(nextDebitOn) }] : []),
      { term: 'Importe mensual', value: formatMoney(amount) },
      { term: 'Plan', value: PLANS[planId].title },
      { term: 'Cuenta de Mercado Pago', value: payerEmail },
    ]}
  />
);
