import { describeBalance } from '@cobijo/domain/billing/bank-statements/describe-balance';
import type { BalanceCheck } from '@cobijo/domain/billing/bank-statements/types';
import { CircleCheck } from 'lucide-react';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import styles from './reconciliation.module.css';

/** Whether the file's own balance confirms our reading. */
export function BalanceNote({ check }: { check: BalanceCheck }) {
  const text = describeBalance(check);
  switch (check.status) {
    case 'absent':
      return <Muted>{text}</Muted>;
    case 'adds-up':
      return (
        <p className={styles.balanced}>
          <CircleCheck size={18} aria-hidden />
          {text}
        </p>
      );
    case 'breaks':
      return (
        <Notice tone="warning" title="El saldo no coincide con los movimientos">
          {text} Revíselo en el banco antes de aprobar.
        </Notice>
      );
  }
}
