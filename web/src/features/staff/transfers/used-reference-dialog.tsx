import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';

interface UsedReferenceDialogProps {
  warning: string;
  onConfirm: () => void;
  onCancel: () => void;
}

export const UsedReferenceDialog = ({ warning, onConfirm, onCancel }: UsedReferenceDialogProps) => (
  <Dialog
    title="Esa referencia ya se usó"
    onClose={onCancel}
    actions={
      <>
        <Button variant="secondary" onClick={onCancel}>
          No aprobar
        </Button>
        <Button variant="danger" onClick={onConfirm}>
          Hubo dos ingresos: aprobar
        </Button>
      </>
    }
  >
    <p>{warning}</p>
  </Dialog>
);
