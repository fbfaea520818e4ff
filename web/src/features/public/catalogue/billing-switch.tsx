import { BUYER_BILLINGS, type BuyerBilling } from '@cobijo/domain/catalogue/prices';
import { BILLING } from '@/content/catalogue';
import styles from './billing-switch.module.css';

interface BillingSwitchProps {
  value: BuyerBilling;
  onChange: (billing: BuyerBilling) => void;
}

export const BillingSwitch = ({ value, onChange }: BillingSwitchProps) => (
  <div role="radiogroup" aria-label={BILLING.label} className={styles.switch}>
    {BUYER_BILLINGS.map((billing) => (
      <label key={billing}>
        <input
          type="radio"
          name="billing"
          autoComplete="off"
          checked={billing === value}
          onChange={() => onChange(billing)}
        />
        {BILLING[billing]} {billing === 'annual' && <small>{BILLING.saving}</small>}
      </label>
    ))}
  </div>
);
