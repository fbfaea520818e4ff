import { filingProblem, MAX_BATCH } from '@cobijo/domain/billing/payouts/filing';
import type { Payout } from '@cobijo/domain/billing/payouts/records';
import { formatMoney, sumOf } from '@cobijo/domain/shared/money';
import { Download, ListChecks } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { callOperation } from '@/lib/call-operation';
import { counted } from '@/lib/counted';
import { useAction } from '@/lib/use-action';
import { Button } from '@/ui/button';
import { Cluster, Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';
import { FileDialog } from './file-dialog';
import { MarkManyDialog } from './mark-many-dialog';
import styles from './payouts.module.css';
import { BATCHES_SEARCH } from './searches';

interface SelectionBarProps {
  chosen: Payout[];
  onChange: (chosen: Payout[]) => void;
}

function fileProblemOf(chosen: Payout[]): string | null {
  if (chosen.length > MAX_BATCH) return `Un archivo lleva hasta ${MAX_BATCH} pagos.`;
  return chosen.some(filingProblem)
    ? 'Alguno ya salió en un lote, y no puede ir en otro archivo.'
    : null;
}

export function SelectionBar({ chosen, onChange }: SelectionBarProps) {
  const [dialog, setDialog] = useState<'file' | 'mark' | null>(null);
  const navigate = useNavigate();
  const chooseAll = useAction(async () => {
    const ready = await callOperation('listPayoutsToFile', {});
    onChange(ready);
    if (ready.length === 0) toast('No hay pagos listos para un archivo');
    if (ready.length === MAX_BATCH) toast(`Elegimos los ${MAX_BATCH} que vencen primero`);
  });
  const problem = fileProblemOf(chosen);
  const close = () => setDialog(null);

  function showBatch() {
    onChange([]);
    void navigate({ search: BATCHES_SEARCH });
  }

  return (
    <section className={styles.bar} aria-label="Pagos elegidos" data-is-active={chosen.length > 0}>
      <div aria-live="polite">
        {chosen.length === 0 ? (
          <Muted>Elija los pagos que van en un archivo para el banco.</Muted>
        ) : (
          <strong>
            {counted(chosen.length, 'pago elegido', 'pagos elegidos')} por{' '}
            {formatMoney(sumOf(chosen.map(({ amount }) => amount)))}
          </strong>
        )}
        {problem && <Muted small>{problem}</Muted>}
      </div>
      {chosen.length === 0 ? (
        <Button icon={ListChecks} busy={chooseAll.isRunning} onClick={() => chooseAll.run()}>
          Elegir todos los listos
        </Button>
      ) : (
        <Cluster gap={2}>
          <Button icon={Download} disabled={!!problem} onClick={() => setDialog('file')}>
            Armar el archivo
          </Button>
          <Button variant="secondary" onClick={() => setDialog('mark')}>
            Ya los pagué
          </Button>
          <Button variant="ghost" onClick={() => onChange([])}>
            Ninguno
          </Button>
        </Cluster>
      )}
      {chooseAll.refusal && <Notice tone="danger">{chooseAll.refusal.message}</Notice>}
      {dialog === 'file' && <FileDialog payouts={chosen} onFiled={showBatch} onClose={close} />}
      {dialog === 'mark' && (
        <MarkManyDialog
          payouts={chosen.map(({ id, revision, amount }) => ({ payoutId: id, revision, amount }))}
          areFiled={chosen.every(({ filed }) => filed)}
          onMarked={() => onChange([])}
          onClose={close}
        />
      )}
    </section>
  );
}
