import { takingsOf } from '@cobijo/domain/billing/journal/accounts';
import type { MonthTotals } from '@cobijo/domain/billing/journal/records';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { counted } from '@/lib/counted';
import { Card } from '@/ui/card';
import { Muted } from '@/ui/layout';
import styles from './accounting.module.css';
import { entriesAddress } from './address';
import { FigureLink } from './figure-link';

const PARTS = [
  { measure: 'premiums', name: 'Cobrado' },
  { measure: 'refunds', name: 'Devoluciones' },
  { measure: 'commissions', name: 'Comisiones' },
  { measure: 'claims', name: 'Siniestros' },
] as const;

interface MonthSummaryProps {
  month: Month;
  totals: MonthTotals;
  status: ReactNode;
}

export function MonthSummary({ month, totals, status }: MonthSummaryProps) {
  const whole = { balances: totals.accounts };
  const lateTakings = takingsOf(totals.late);
  return (
    <Card title={`Recaudación de ${formatMonth(month)}`} tone="soft" action={status}>
      <div className={styles.summary}>
        <p className={styles.headline}>
          <FigureLink month={month} measure="takings" of={whole} />
        </p>
        <dl className={styles.parts}>
          {PARTS.map(({ measure, name }) => (
            <div key={measure}>
              <dt>{name}</dt>
              <dd>
                <FigureLink month={month} measure={measure} of={whole} />
              </dd>
            </div>
          ))}
        </dl>
      </div>
      {totals.lateEntries > 0 && (
        <Muted small>
          El mes incluye{' '}
          <Link to={{ search: entriesAddress(month, 'late') }}>
            {counted(totals.lateEntries, 'asiento tardío', 'asientos tardíos')}
          </Link>
          , de meses que ya estaban cerrados
          {lateTakings !== 0 && `: ${formatMoney(lateTakings)} de la recaudación`}.
        </Muted>
      )}
    </Card>
  );
}
