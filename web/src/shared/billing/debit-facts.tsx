import { PLANS } from '@cobijo/domain/catalogue/plans';
import type { Debit } from '@cobijo/domain/people/members/debit';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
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
