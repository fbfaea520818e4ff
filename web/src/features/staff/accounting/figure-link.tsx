import { amountOf, nameOfMeasure, type Measure } from '@cobijo/domain/billing/accounting/measures';
import type { Balances } from '@cobijo/domain/billing/journal/accounts';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { formatMoney } from '@cobijo/domain/shared/money';
import { Link } from 'react-router-dom';
import styles from './accounting.module.css';
import { entriesAddress } from './address';
import type { GroupRow } from './groups';

interface FigureLinkProps {
  month: Month;
  measure: Measure;
  /** The whole month's, or one row's. */
  of: GroupRow | { balances: Balances };
}

/** An amount that opens to the entries behind it. Even a zero does, since entries may cancel out. */
export function FigureLink({ month, measure, of }: FigureLinkProps) {
  const row = 'group' in of ? of : null;
  const amount = amountOf(measure, of.balances);
  const about = [nameOfMeasure(measure), row?.name].filter(Boolean).join(', ');
  return (
    <Link
      to={{ search: entriesAddress(month, { measure, group: row?.group ?? null }) }}
      className={styles.figure}
      data-zero={amount === 0}
      aria-label={`${about}: ${formatMoney(amount)}`}
    >
      {formatMoney(amount)}
    </Link>
  );
}
