import { ALL_PLANS } from '@cobijo/domain/catalogue/plans';
import type { MonthlyPrices } from '@cobijo/domain/catalogue/prices';
import { formatMoney, type Centavos } from '@cobijo/domain/shared/money';
import { DescriptionList } from '@/ui/description-list';

const percent = new Intl.NumberFormat('es-AR', {
  style: 'percent',
  signDisplay: 'always',
  maximumFractionDigits: 1,
});

function describeChange(before: Centavos, after: Centavos) {
  if (after === before) return `${formatMoney(after)} (sin cambio)`;
  const way = after > before ? 'Sube' : 'Baja';
  return `${way} de ${formatMoney(before)} a ${formatMoney(after)} (${percent.format(after / before - 1)})`;
}

export const PriceChanges = ({ before, after }: Record<'before' | 'after', MonthlyPrices>) => (
  <DescriptionList
    items={ALL_PLANS.map(({ id, title }) => ({
      term: title,
      value: describeChange(before[id], after[id]),
    }))}
  />
);
