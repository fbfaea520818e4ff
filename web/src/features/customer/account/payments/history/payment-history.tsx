import { notesOn } from '@cobijo/domain/billing/cards/entry-notes';
import type { EntryWithRefunds } from '@cobijo/domain/billing/ledger/partial-refunds';
import { describeMethod } from '@cobijo/domain/billing/ledger/records';
import { reversalNameOf } from '@cobijo/domain/billing/ledger/reversal-name';
import { receiptRoutes } from '@cobijo/domain/billing/receipts/downloads';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { ReceiptText } from 'lucide-react';
import { dataOf } from '@/lib/live/live';
import { useMember } from '@/lib/session/session';
import { useLedgerWithRefunds } from '@/shared/billing/use-ledger';
import { FileButton } from '@/shared/files/file-button';
import { Badge } from '@/ui/badge';
import { Card } from '@/ui/card';
import { Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import styles from './history.module.css';

const ENTRIES_PER_PAGE = 6;

function Entry({ entry }: { entry: EntryWithRefunds }) {
  const { periods, paidOn, amount } = entry;
  const [period] = periods;
  const day = formatDay(paidOn);
  return (
    <li className={styles.entry}>
      <div>
        <p>
          <strong>{day}</strong>
        </p>
        <Muted small>{describeMethod(entry)}</Muted>
        {period && (
          <Muted small>
            {planLabel(period)}
            {periods.length > 1 && ` · ${periods.length} cuotas`}
          </Muted>
        )}
        {notesOn(entry).map((line, index) => (
          <Muted key={index} small>
            <strong>{line}</strong>
          </Muted>
        ))}
      </div>
      <strong className={styles.amount}>{entry.kind !== 'opening' && formatMoney(amount)}</strong>
      <div className={styles.extra}>
        {entry.kind === 'reversal' && <Badge tone="warning">{reversalNameOf(entry)}</Badge>}
        {entry.kind === 'payment' && (
          <FileButton
            route={receiptRoutes.paymentReceipt(entry.id)}
            mode="download"
            variant="secondary"
            size="sm"
            aria-label={`Comprobante del ${day}`}
          >
            Comprobante
          </FileButton>
        )}
      </div>
    </li>
  );
}

export function PaymentHistory() {
  const { id, terms } = useMember();
  const ledger = useLedgerWithRefunds(id, ENTRIES_PER_PAGE);
  if (terms.length === 0 || dataOf(ledger)?.rows.length === 0) return null;
  return (
    <Card title="Historial de pagos" icon={ReceiptText}>
      <LiveView live={ledger}>
        {(page) => (
          <>
            <ul className={styles.entries}>
              {page.rows.map((entry) => (
                <Entry key={entry.id} entry={entry} />
              ))}
            </ul>
            <Pager page={page} />
          </>
        )}
      </LiveView>
    </Card>
  );
}
