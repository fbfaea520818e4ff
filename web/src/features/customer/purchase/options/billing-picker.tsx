import { ANNUAL_DISCOUNT_PERCENT } from '@cobijo/domain/catalogue/policy';
import { premiumOf, type MonthlyPrices } from '@cobijo/domain/catalogue/prices';
import { formatMoney } from '@cobijo/domain/shared/money';
import { Select } from '@/ui/form/controls';
import { RadioCards } from '@/ui/form/radio-cards';
import type { Choice, PlanChoiceProps } from '../use-plan-choice';
import styles from './options.module.css';

const INSTALMENTS = [{ value: '1', label: 'PAGO ÚNICO' }];

interface BillingPickerProps extends PlanChoiceProps {
  choice: Choice;
  prices: MonthlyPrices;
}

export const BillingPicker = ({ choice, onChoose, prices }: BillingPickerProps) => (
  <>
    <RadioCards
      name="billing"
      label="Tipo de facturación"
      layout="pair"
      value={choice.billing}
      onChange={(billing) => onChoose({ ...choice, billing })}
      options={[
        {
          value: 'annual',
          label: 'ANUAL',
          description: `${formatMoney(premiumOf(prices, choice.planId, 'annual'))}/año`,
          aside: `Ahorra un ${ANNUAL_DISCOUNT_PERCENT}%`,
        },
        {
          value: 'monthly',
          label: 'MENSUAL',
          description: `${formatMoney(premiumOf(prices, choice.planId, 'monthly'))}/mes`,
        },
      ]}
    />
    {choice.billing === 'annual' && (
      <div className={styles.instalments}>
        <Select label="A pagar en" options={INSTALMENTS} />
      </div>
    )}
  </>
);
