import { STRAY_DEBIT } from '@cobijo/domain/billing/payouts/match-debit';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Cluster, Muted } from '@/ui/layout';
import styles from './reconciliation.module.css';
import type { DebitEntry } from './use-debits';

/** In the order in which they are listed. */
const VERDICTS = {
  stray: { label: 'Posible pago doble', tone: 'danger' },
  likely: { label: 'Para revisar', tone: 'warning' },
  unfinished: { label: 'A medio registrar', tone: 'warning' },
  certain: { label: 'Segura', tone: 'success' },
  used: { label: 'Ya registrado', tone: 'neutral' },
  unmatched: { label: 'No es de ningún egreso', tone: 'neutral' },
} as const;

export const rankOf = ({ match }: DebitEntry) => Object.keys(VERDICTS).indexOf(match.verdict);

export function DebitRow({
  entry,
  isBusy,
  onChoose,
}: {
  entry: DebitEntry;
  isBusy: boolean;
  onChoose: () => void;
}) {
  const { line, debit, match } = entry;
  const { label, tone } = VERDICTS[match.verdict];
  const [best] = match.options;
  return (
    <li className={styles.credit}>
      <div className={styles.bank}>
        <div>
          <p className={styles.amount}>{formatMoney(0 - debit.amount)}</p>
          <Muted small>
            {formatDay(debit.day)} · línea {line}
          </Muted>
        </div>
        <Muted small>
          {debit.text}
          {debit.reference && ` · ref. ${debit.reference}`}
        </Muted>
      </div>
      <div className={styles.match}>
        <Cluster gap={2}>
          <Badge tone={tone}>{label}</Badge>
          {best && <span className={styles.name}>{best.label}</span>}
        </Cluster>
        {match.verdict === 'stray' && <Muted small>{STRAY_DEBIT}</Muted>}
        {best?.isPaid && <Muted small>Ya figura pagado: solo se vincula.</Muted>}
        {best && <Muted small>{best.problem ?? best.doubt}</Muted>}
      </div>
      {match.verdict === 'likely' && match.options.some(({ problem }) => !problem) && (
        <Button variant="secondary" size="sm" disabled={isBusy} onClick={onChoose}>
          Resolver<span className="visually-hidden"> el débito de la línea {line}</span>
        </Button>
      )}
    </li>
  );
}
