import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import { formatMoney } from '@cobijo/domain/shared/money';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';

interface UndoApprovalDialogProps {
  transfer: Transfer;
  onConfirm: () => void;
  onCancel: () => void;
}

export const UndoApprovalDialog = ({ transfer, onConfirm, onCancel }: UndoApprovalDialogProps) => (
  <Dialog
    title="¿Deshacer la aprobación?"
    onClose={onCancel}
    actions={
      <>
        <Button variant="secondary" onClick={onCancel}>
          Cancelar
        </Button>
        <Button variant="danger" onClick={onConfirm}>
          Deshacer la aprobación
        </Button>
      </>
    }
  >
    <p>
      Se anula el pago de {formatMoney(transfer.amount)} de <strong>{transfer.holder.name}</strong>.{' '}
      {transfer.holdReason
        ? 'Estaba retenido, así que su cobertura no cambia.'
        : 'Desde hoy pierde los meses que ese pago cubría y, si era el único, se queda sin cobertura. Si solo está mal el día, use «Corregir fecha».'}
    </p>
  </Dialog>
);
