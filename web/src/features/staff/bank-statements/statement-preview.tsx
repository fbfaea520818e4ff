import type { Columns } from '@cobijo/domain/billing/bank-statements/read-statement';
import type { Statement } from '@cobijo/domain/billing/bank-statements/types';
import { formatLongDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney, sumOf } from '@cobijo/domain/shared/money';
import { Columns3, RotateCw } from 'lucide-react';
import { useMemo, useState } from 'react';
import { counted } from '@/lib/counted';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Cluster, Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { useFocusOnChange } from '@/ui/use-focus-on-change';
import { BalanceNote } from './balance-note';
import { BulkApproval } from './bulk-approval';
import { ColumnMapper } from './column-mapper';
import { CreditList } from './credit-list';
import { StatementDebits } from './statement-debits';
import type { Entry } from './entries';
import { LineList } from './line-list';
import { useEntries } from './use-entries';

interface StatementPreviewProps {
  statement: Statement;
  columns: Columns;
  entries: Entry[];
  onReload: () => void;
}

/** The days are spelled out, so that a month taken for a day would show. */
function describe({ credits, debits }: Statement) {
  const days = [...new Set(credits.map(({ credit }) => credit.day))].sort().map(formatLongDay);
  const period = days.length > 1 ? `Del ${days[0] ?? ''} al ${days.at(-1) ?? ''}` : days[0];
  const apart =
    debits > 0 && `Los débitos (${debits.toLocaleString('es-AR')}) van aparte, más abajo`;
  const total = formatMoney(sumOf(credits.map(({ credit }) => credit.amount)));
  return {
    title:
      credits.length > 0
        ? `${counted(credits.length, 'crédito', 'créditos')} por ${total}`
        : 'El extracto no tiene créditos',
    details: [period, apart].map((part) => (part ? `${part}. ` : '')).join(''),
  };
}

export function StatementPreview({ statement, columns, entries, onReload }: StatementPreviewProps) {
  const work = useEntries(entries);
  const [isMapping, setMapping] = useState(false);
  const { title, details } = useMemo(() => describe(statement), [statement]);
  const isBusy = work.approval.isRunning;
  const summary = useFocusOnChange<HTMLDivElement>(`${String(isBusy)} ${String(isMapping)}`);
  const { unreadable } = statement;
  const look = { variant: 'ghost', size: 'sm', disabled: isBusy } as const;

  if (isMapping) {
    return (
      <div ref={summary}>
        <ColumnMapper columns={columns} onSaved={onReload} onCancel={() => setMapping(false)} />
      </div>
    );
  }
  return (
    <>
      <div ref={summary}>
        <Card title={title}>
          <Cluster justify="between" gap={2}>
            <Muted>{details}</Muted>
            <Cluster gap={1}>
              <Button {...look} icon={RotateCw} onClick={onReload}>
                Actualizar
              </Button>
              <Button {...look} icon={Columns3} onClick={() => setMapping(true)}>
                Columnas
              </Button>
            </Cluster>
          </Cluster>
          <BalanceNote check={statement.balance} />
          {entries.length > 0 && (
            <div aria-live="polite">
              <BulkApproval {...work} />
            </div>
          )}
        </Card>
      </div>
      {unreadable.length > 0 && (
        <Notice
          tone="warning"
          title={counted(unreadable.length, 'fila no se pudo leer', 'filas no se pudieron leer')}
        >
          <LineList lines={unreadable} />
        </Notice>
      )}
      {entries.length > 0 && (
        <CreditList entries={work.entries} isBusy={isBusy} onSettled={work.settle} />
      )}
      {statement.outgoing && statement.debits > 0 && <StatementDebits {...statement.outgoing} />}
    </>
  );
}
