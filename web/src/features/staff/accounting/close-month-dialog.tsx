import type { Month } from '@cobijo/domain/shared/calendar/days';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { callOperation } from '@/lib/call-operation';
import { counted } from '@/lib/counted';
import { useAction } from '@/lib/use-action';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';
import { AmountToRemit, SettlementWarnings } from './settlement-warnings';
import type { ClosingPreview } from './use-closing-preview';

interface CloseMonthDialogProps {
  month: Month;
  preview: ClosingPreview;
  onClose: () => void;
}

export function CloseMonthDialog({ month, preview, onClose }: CloseMonthDialogProps) {
  const [first, ...later] = preview.months;
  const { run, isRunning, refusal } = useAction(async () => {
    await callOperation('closeMonth', { month });
    toast(`Cerró ${formatMonth(month)}`, 'success');
    onClose();
  });
  const actions = (
    <>
      <Button variant="secondary" onClick={onClose}>
        Todavía no
      </Button>
      <Button busy={isRunning} onClick={() => run()}>
        Cerrar el mes
      </Button>
    </>
  );
  return (
    <Dialog
      title={`¿Cerrar ${formatMonth(month)}?`}
      closeLabel="Volver"
      onClose={onClose}
      actions={actions}
    >
      <p>
        Sus cifras y sus archivos quedan fijos, y <strong>no se puede reabrir</strong>. Lo que
        llegue después se anota en el mes abierto, marcado como tardío.
      </p>
      <AmountToRemit months={preview.remittances.months} />
      <SettlementWarnings {...preview.remittances} />
      {first && later.length > 0 && (
        <Notice tone="warning">
          {later.length === 1
            ? `También se cierra ${formatMonth(first)}, que sigue abierto.`
            : `También se cierran los ${later.length} meses anteriores, desde ${formatMonth(first)}.`}
        </Notice>
      )}
      {preview.unsettled.length > 0 && (
        <Notice tone="warning">
          Hay {counted(preview.unsettled.length, 'tema pendiente', 'temas pendientes')} en el paso
          1. Puede cerrar igual.
        </Notice>
      )}
      {refusal && <Notice tone="danger">{refusal.message}</Notice>}
    </Dialog>
  );
}
