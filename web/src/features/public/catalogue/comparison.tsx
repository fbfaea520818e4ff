import { ALL_PLANS, type Plan } from '@cobijo/domain/catalogue/plans';
import { PHARMACY_DISCOUNT_PERCENT } from '@cobijo/domain/catalogue/advertised-policy';
import { premiumOf, type BuyerBilling } from '@cobijo/domain/catalogue/prices';
import { formatMoney } from '@cobijo/domain/shared/money';
import { COMPARISON } from '@/content/catalogue';
import { usePrices } from '@/shared/billing/use-prices';
import styles from './comparison.module.css';

type Row = [label: string, cell: (plan: Plan) => string];

const BENEFITS: Row[] = [
  [COMPARISON.indemnity, (plan) => formatMoney(plan.indemnityLimit)],
  [COMPARISON.dailyHospital, (plan) => formatMoney(plan.dailyHospitalLimit)],
  [COMPARISON.entryAge, ({ entryAge }) => `${entryAge.min} a ${entryAge.max} años`],
  [COMPARISON.consultation, () => COMPARISON.included],
  [COMPARISON.pharmacy, () => `${PHARMACY_DISCOUNT_PERCENT}%`],
];

export function Comparison({ billing }: { billing: BuyerBilling }) {
  const prices = usePrices();
  const priceOf = ({ id }: Plan) =>
    prices.status === 'ready' ? formatMoney(premiumOf(prices.prices.monthly, id, billing)) : '—';
  const rows: Row[] = [...BENEFITS, [COMPARISON.price[billing], priceOf]];
  return (
    <div className={styles.frame}>
      <table className={styles.table} aria-label={COMPARISON.heading}>
        <thead>
          <tr>
            <th scope="col">{COMPARISON.heading}</th>
            {ALL_PLANS.map(({ id, title }) => (
              <th key={id} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, cell]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {ALL_PLANS.map((plan) => (
                <td key={plan.id}>{cell(plan)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
