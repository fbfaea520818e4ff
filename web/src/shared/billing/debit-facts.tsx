import { PLANS } from '@cobijo/domain/catalogue/plans';
import type { Debit, LastInstalment } from '@cobijo/domain/people/members/debit';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { DescriptionList } from '@/ui/description-list';

const OUTCOME_NAMES: Record<LastInstalment['outcome'], string> = {
  paid: 'cobrado',
  processing: 'en proceso',
  retrying: 'rechazado',
  declined: 'rechazado',
  returned: 'devuelto',
};

export function DebitFacts({ debit }: { debit: Debit }) {
  const { lastInstalment: last, nextDebitOn, amount, planId, payerEmail, isStopping } = debit;
  const items = [
    last && {
      term: 'Último débito',
      value: `${formatDay(last.debitOn)}, ${OUTCOME_NAMES[last.outcome]}`,
    },
    last?.retryOn && { term: 'Nuevo intento', value: formatDay(last.retryOn) },
    nextDebitOn && {
      term: isStopping ? 'Sin la baja, cobraría el' : 'Próximo débito',
      value: formatDay(nextDebitOn),
    },
    { term: 'Importe mensual', value: formatMoney(amount) },
    { term: 'Plan', value: PLANS[planId].title },
    { term: 'Cuenta de Mercado Pago', value: payerEmail },
  ];
  return <DescriptionList items={items.filter((item) => !!item)} />;
}
