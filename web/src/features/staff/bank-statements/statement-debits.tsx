import type { Statement } from '@cobijo/domain/billing/bank-statements/types';
import { formatMoney, sumOf } from '@cobijo/domain/shared/money';
import { CheckCheck } from 'lucide-react';
import { useState } from 'react';
import { counted } from '@/lib/counted';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { Pager } from '@/ui/pager';
import { ErrorState, Loading } from '@/ui/states';
import { LineList } from './line-list';
import styles from './reconciliation.module.css';
import { useDebits, type DebitEntry } from './use-debits';
import { useLocalPage } from './use-local-page';
import { ChoosePayoutDialog } from './choose-payout-dialog';
import { DebitRow, rankOf } from './debit-row';

const DEBITS_PER_PAGE = 15;

/** The statement's debits, against the payouts. Fees and taxes match nothing, and are left alone. */
export function StatementDebits({ debits, unreadable }: NonNullable<Statement['outgoing']>) {
  const { entries, sure, report, matching, applying } = useDebits(debits);
  const [choosing, setChoosing] = useState<DebitEntry | null>(null);
  const [showsAll, setShowsAll] = useState(false);
  const others = (entries ?? []).filter(({ match }) => match.verdict === 'unmatched').length;
  const listed = (entries ?? []).filter(({ match }) => showsAll || match.verdict !== 'unmatched');
  const page = useLocalPage(
    listed.toSorted((a, b) => rankOf(a) - rankOf(b)),
    DEBITS_PER_PAGE,
  );
  const total = formatMoney(sumOf(debits.map(({ debit }) => debit.amount)));
  const refusal = matching.refusal ?? applying.refusal;
  return (
    <Stack gap={3}>
      <Card title={`${counted(debits.length, 'débito', 'débitos')} por ${total}`}>
        <Stack gap={3} aria-live="polite">
          {refusal && (
            <ErrorState
              title="No pudimos revisar los débitos"
              onRetry={() => {
                applying.clearRefusal();
                matching.run();
              }}
            >
              {refusal.message}
            </ErrorState>
          )}
          {!entries && !refusal && <Loading label="Buscando sus egresos..." />}
          {!!report?.done && (
            <Notice tone="success">
              {counted(report.done, 'débito registrado', 'débitos registrados')}.
            </Notice>
          )}
          {!!report?.failures.length && (
            <Notice
              tone="danger"
              title={counted(
                report.failures.length,
                'débito no se registró',
                'débitos no se registraron',
              )}
            >
              <LineList lines={report.failures} />
            </Notice>
          )}
          {entries && (
            <Cluster justify="between">
              {sure.length > 0 ? (
                <Button icon={CheckCheck} busy={applying.isRunning} onClick={() => applying.run()}>
                  Registrar {counted(sure.length, 'egreso seguro', 'egresos seguros')}
                </Button>
              ) : (
                <Muted>No hay egresos seguros por registrar.</Muted>
              )}
              {others > 0 && (
                <Button
                  variant="ghost"
                  size="sm"
                  aria-pressed={showsAll}
                  onClick={() => setShowsAll(!showsAll)}
                >
                  Ver {counted(others, 'débito', 'débitos')} sin egreso
                </Button>
              )}
            </Cluster>
          )}
          {unreadable.length > 0 && (
            <Notice
              tone="warning"
              title={counted(
                unreadable.length,
                'débito no se pudo leer',
                'débitos no se pudieron leer',
              )}
            >
              <LineList lines={unreadable} />
            </Notice>
          )}
        </Stack>
      </Card>
      {page.rows.length > 0 && (
        <ul className={styles.credits} aria-label="Débitos">
          {page.rows.map((entry, at) => (
            <DebitRow
              key={`${entry.line}-${at}`}
              entry={entry}
              isBusy={applying.isRunning}
              onChoose={() => setChoosing(entry)}
            />
          ))}
        </ul>
      )}
      <Pager page={page} />
      {choosing && (
        <ChoosePayoutDialog
          entry={choosing}
          onPaid={() => matching.run()}
          onClose={() => setChoosing(null)}
        />
      )}
    </Stack>
  );
}
