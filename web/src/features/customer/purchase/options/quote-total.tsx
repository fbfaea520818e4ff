import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { ANNUAL_DISCOUNT_PERCENT } from '@cobijo/domain/catalogue/policy';
import type { Quote } from '@cobijo/domain/billing/orders/quote';
import { formatMoney } from '@cobijo/domain/shared/money';
import { Muted } from '@/ui/layout';
import styles from './options.module.css';

export function QuoteTotal({ quote: { periods, total, termId } }: { quote: Quote }) {
  const billing = periods[0]?.billing;
  return (
    <div>
      {termId !== null && (
        <ul className={styles.periods} aria-label="Cuotas a pagar">
          {periods.map((period) => (
            <li key={period.dueOn}>
              <div>
                {period.dueOn && `Cuota del ${formatDay(period.dueOn)}`}
                <Muted small>{planLabel(period)}</Muted>
              </div>
              <strong>{formatMoney(period.price)}</strong>
            </li>
          ))}
        </ul>
      )}
      <div role="status" aria-label="Total">
        <p className={styles.total}>
          Total{' '}
          <span>
            <strong>{formatMoney(total)}</strong>
            {billing === 'monthly' && periods.length === 1 && '/mes'}
          </span>
        </p>
        {billing === 'annual' && (
          <p className={styles.discount}>Aplicado un {ANNUAL_DISCOUNT_PERCENT}% de descuento</p>
        )}
      </div>
    </div>
  );
}
