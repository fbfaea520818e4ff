import { MAX_LIST_ROWS, MAY_EXPORT_MEMBERS } from '@cobijo/domain/billing/member-lists/operations';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { counted, formatCount } from '@/lib/counted';
import { saveFile } from '@/lib/files/save-file';
import { useAction } from '@/lib/use-action';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';
import { Permitted } from './permitted';

interface ExportProps {
  filters: OperationInput<'exportMembers'>;
  /** How many the list has, once that is known. */
  count: number | undefined;
}

function ExportDialog({ filters, count, onClose }: ExportProps & { onClose: () => void }) {
  const download = useAction(async () => {
    const made = await callOperation('exportMembers', filters);
    saveFile(new File([made.csv], made.fileName, { type: 'text/csv' }));
    toast(`Lista exportada: ${counted(made.count, 'titular', 'titulares')}`, 'success');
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
        {count === undefined ? '' : ` (${counted(count, 'titular', 'titulares')})`}, con su
        contacto, su cobertura y su deuda de hoy.
      </p>
      <Muted small>
        Hasta {formatCount(MAX_LIST_ROWS)} titulares por archivo. Lleva datos personales: la
        exportación queda en la auditoría.
      </Muted>
      {download.refusal && <Notice tone="danger">{download.refusal.message}</Notice>}
    </Dialog>
  );
}

export function ExportMembersButton(props: ExportProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <Permitted to={MAY_EXPORT_MEMBERS}>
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
    </Permitted>
  );
}
