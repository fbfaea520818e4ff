import { MAX_LIST_ROWS, type ExportedList } from '@cobijo/domain/billing/member-lists/operations';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { counted, formatCount } from '@/lib/counted';
import { saveFile } from '@/lib/files/save-file';
import { useAction } from '@/lib/use-action';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';

interface ExportProps {
  /** What its rows are. */
  names: readonly [one: string, many: string];
  /** What it says of each, as in "su contacto y su deuda". */
  columns: string;
  /** How many the list has, where that is known. */
  count: number | undefined;
  make: () => Promise<ExportedList>;
}

function ExportDialog(props: ExportProps & { onClose: () => void }) {
  const {
    names: [one, many],
    columns,
    count,
    make,
    onClose,
  } = props;
  const download = useAction(async () => {
    const made = await make();
    saveFile(new File([made.csv], made.fileName, { type: 'text/csv' }));
    toast(`Lista exportada: ${counted(made.count, one, many)}`, 'success');
    onClose();
  });
  return (
    <Dialog
      title="Exportar esta lista"
      onClose={onClose}
      actions={
        <Button icon={Download} busy={download.isRunning} onClick={() => download.run()}>
          Descargar CSV
        </Button>
      }
    >
      <p>
        Sale la lista completa
        {count === undefined ? '' : ` (${counted(count, one, many)})`}, con {columns}.
      </p>
      <Muted small>
        Hasta {formatCount(MAX_LIST_ROWS)} {many} por archivo. Lleva datos personales: la
        exportación queda en la auditoría.
      </Muted>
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
