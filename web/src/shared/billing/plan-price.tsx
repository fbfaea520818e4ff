import type { PlanId } from '@cobijo/domain/catalogue/plans';
import { premiumOf, type BuyerBilling, type MonthlyPrices } from '@cobijo/domain/catalogue/prices';
import { formatMoney } from '@cobijo/domain/shared/money';
import type { PricesState } from './use-prices';
import { TextButton } from '@/ui/button';
import styles from './plan-price.module.css';

interface Priced {
  planId: PlanId;
  /** The one shown large. Monthly by default. */
  billing?: BuyerBilling;
}

function Amounts({ planId, billing, list }: Priced & { list: MonthlyPrices }) {
  const monthly = formatMoney(list[planId]);
  const annual = formatMoney(premiumOf(list, planId, 'annual'));
  const isAnnual = billing === 'annual';
  return (
    <>
      <p className={styles.note}>
        <strong className={styles.amount}>{isAnnual ? annual : monthly}</strong>{' '}
        {isAnnual ? '/año' : '/mes'}
      </p>
      <p className={styles.note}>o {isAnnual ? `${monthly} por mes` : `${annual} por año`}</p>
    </>
  );
}

/** The same height in every state, so that nothing moves when the prices arrive. */
export function PlanPrice({ prices, ...priced }: Priced & { prices: PricesState }) {
  return (
    <div className={styles.price}>
      {prices.status === 'loading' && (
        <p className={styles.placeholder}>
          <span className="visually-hidden">Cargando el precio...</span>
        </p>
      )}
      {prices.status === 'error' && (
        <>
          <p>No pudimos cargar el precio.</p>
          <TextButton className={styles.retry} onClick={prices.retry}>
            Reintentar
          </TextButton>
        </>
      )}
      {prices.status === 'ready' && <Amounts {...priced} list={prices.prices.monthly} />}
    </div>
  );
}
