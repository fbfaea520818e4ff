import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { callOperation } from '@/lib/call-operation';
import { useAction } from '@/lib/use-action';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Cluster, Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import type { Entry, Line } from './entries';
import { MATCH_STATUS_BADGES } from './match-status-badges';
import styles from './reconciliation.module.css';

export const BankFacts = ({ line, credit }: Line) => (
  <div className={styles.bank}>
    <div>
      <p className={styles.amount}>{formatMoney(credit.amount)}</p>
      <Muted small>
        {formatDay(credit.day)} · línea {line}
      </Muted>
    </div>
    <div>
      <p className={styles.name}>{credit.payer || 'Pagador sin nombre'}</p>
      <Muted small>
        {credit.text}
        {credit.reference && ` · ref. ${credit.reference}`}
      </Muted>
    </div>
  </div>
);

interface CreditRowProps {
  entry: Entry;
  isBusy: boolean;
  onResolve: () => void;
  onFreed: () => void;
}

export function CreditRow({ entry, isBusy, onResolve, onFreed }: CreditRowProps) {
  const { verdict, holder, use, reason, canBeFreed } = entry.match;
  const { one, tone } = MATCH_STATUS_BADGES[verdict];
  const free = useAction(async () => {
    await callOperation('freeStatementRow', { credit: entry.credit });
    onFreed();
  });
  const isOpen = verdict !== 'used';
  const needsHand = verdict === 'likely' || verdict === 'unmatched';
  return (
    <li className={styles.credit}>
      <BankFacts {...entry} />
      <div className={styles.match}>
        <Cluster gap={2}>
          <Badge tone={tone}>{one}</Badge>
          {holder && <span className={styles.name}>{holder.name}</span>}
        </Cluster>
        {use && <p>{use.summary}.</p>}
        <Muted small>{reason}</Muted>
        {free.refusal && <Notice tone="danger">{free.refusal.message}</Notice>}
      </div>
      {(isOpen || canBeFreed) && (
        <Button
          variant="secondary"
          size="sm"
          disabled={isBusy}
          busy={free.isRunning}
          onClick={isOpen ? onResolve : () => free.run()}
        >
          {needsHand ? 'Resolver' : isOpen ? 'Revisar' : 'Deshacer'}
          <span className="visually-hidden"> la línea {entry.line}</span>
        </Button>
      )}
    </li>
  );
}
