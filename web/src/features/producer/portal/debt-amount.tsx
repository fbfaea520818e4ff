import {
  describeDeadline,
  describeRise,
  describeTimeLeft,
  type Debt,
} from '@cobijo/domain/billing/arrears/debt';
import { formatMoney } from '@cobijo/domain/shared/money';
import { counted } from '@/lib/counted';
import styles from '@/shared/producers/producers.module.css';
import { Muted } from '@/ui/layout';

export function DebtAmount({ debt, lead }: { debt: Debt; lead?: string }) {
  const rise = describeRise(debt);
  return (
    <div>
      <p>
        {lead}
        <span className={styles.figure}>{formatMoney(debt.amount)}</span> (
        {counted(debt.premiums, 'cuota', 'cuotas')})
      </p>
      <Muted small>
        {describeDeadline(debt)}: {describeTimeLeft(debt)}
      </Muted>
      {rise && <Muted small>{rise}</Muted>}
    </div>
  );
}
