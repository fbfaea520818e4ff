import { ACCOUNT_NAMES, ACCOUNTS, debitIn } from '@cobijo/domain/billing/journal/accounts';
import type { MonthTotals } from '@cobijo/domain/billing/journal/records';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { Muted, Stack } from '@/ui/layout';
import { EmptyState } from '@/ui/states';
import { Table } from '@/ui/table';
import styles from './accounting.module.css';
import { FigureLink } from './figure-link';

export function AccountTable({ month, totals }: { month: Month; totals: MonthTotals }) {
  const moved = ACCOUNTS.filter((account) => debitIn(totals.accounts, account) !== 0);
  if (moved.length === 0) return <EmptyState title="Ninguna cuenta cambió en este mes" />;
  return (
    <Stack gap={3} className={styles.figures}>
      <Muted>Cuánto subió o bajó cada cuenta en el mes. No es su saldo.</Muted>
      <Table label="Movimiento de cada cuenta" headings={['Cuenta', 'Neto al', 'Variación']}>
        {moved.map((account) => (
          <tr key={account}>
            <th scope="row">{ACCOUNT_NAMES[account]}</th>
            <td data-label="Neto al">{debitIn(totals.accounts, account) > 0 ? 'Debe' : 'Haber'}</td>
            <td data-label="Variación">
              <FigureLink month={month} measure={account} of={{ balances: totals.accounts }} />
            </td>
          </tr>
        ))}
      </Table>
    </Stack>
  );
}
