import type { ExportFormat } from '@cobijo/domain/shared/tables/columns';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { counted } from '@/lib/counted';
import { useAction } from '@/lib/use-action';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';
import type { ExportRequest } from '../exports/start-export';
import { useExport } from '../exports/use-export';

interface ExportProps {
  /** What its rows are. */
  names: readonly [one: string, many: string];
  /** What it says of each, as in "su contacto y su deuda". */
  columns: string;
  /** How many the list has, where that is known. */
  count: number | undefined;
  request: ExportRequest;
}

function ExportDialog(props: ExportProps & { onClose: () => void }) {
  const {
    names: [one, many],
    columns,
    count,
    request,
    onClose,
  } = props;
  const { start, jobDialog } = useExport(onClose);
  const [format, setFormat] = useState<ExportFormat>('csv');
  const download = useAction(async (asked: ExportFormat) => {
    setFormat(asked);
    const rows = await start({ ...request, format: asked });
    if (rows === null) return;
    toast(`Lista exportada: ${counted(rows, one, many)}`, 'success');
    onClose();
  });
  const buttonFor = (each: ExportFormat) => ({
    icon: Download,
    busy: download.isRunning && format === each,
    onClick: () => download.run(each),
  });
  if (jobDialog) return jobDialog;
  return (
    <Dialog
      title="Exportar esta lista"
      onClose={onClose}
      actions={
        <>
          <Button variant="secondary" {...buttonFor('xlsx')}>
            Descargar Excel
          </Button>
          <Button {...buttonFor('csv')}>Descargar CSV</Button>
        </>
      }
    >
      <p>
        Sale la lista completa
        {count === undefined ? '' : ` (${counted(count, one, many)})`}, con {columns}.
      </p>
      <Muted small>Lleva datos personales: la exportación queda en la auditoría.</Muted>
      {download.refusal && <Notice tone="danger">{download.refusal.message}</Notice>}
    </Dialog>
  );
}

export function ExportListButton(props: ExportProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="ghost"
        size="sm"
        icon={Download}
        disabled={props.count === 0}
        onClick={() => setOpen(true)}
      >
        Exportar lista
      </Button>
      {isOpen && <ExportDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
