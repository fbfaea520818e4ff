import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import type { CertificateUpload } from '@cobijo/domain/insurer/insurer-certificates/records';
import { callOperation } from '@/lib/call-operation';
import { useAction } from '@/lib/use-action';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';
import styles from './certificates.module.css';

export function RemoveDialog({
  upload,
  onClose,
}: {
  upload: CertificateUpload;
  onClose: () => void;
}) {
  const holder = upload.status === 'assigned' ? upload.holder : undefined;
  const verb = holder ? 'Quitar' : 'Descartar';
  const { run, isRunning, refusal } = useAction(async () => {
    await callOperation('removeCertificate', { id: upload.id, heldBy: holder?.id });
    toast('Archivo borrado', 'success');
    onClose();
  });
  return (
    <Dialog
      title={`¿${verb} el archivo?`}
      onClose={onClose}
      actions={
        <>
          <Button variant="secondary" onClick={onClose}>
            Cancelar
          </Button>
          <Button variant="danger" busy={isRunning} onClick={() => run()}>
            {verb}
          </Button>
        </>
      }
    >
      <p>
        Se borra <strong className={styles.fileName}>{upload.fileName}</strong>, de{' '}
        {formatMonth(upload.month)}.{' '}
        {holder
          ? `${holder.name} deja de verlo y conserva nuestro certificado con QR.`
          : 'Ningún titular lo tiene asignado.'}
      </p>
      {refusal && <Notice tone="danger">{refusal.message}</Notice>}
    </Dialog>
  );
}
