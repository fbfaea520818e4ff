import type { HoldReason } from '@cobijo/domain/billing/ledger/hold-reasons';
import { confirmableDays } from '@cobijo/domain/billing/orders/payment-day';
import { reviewTransferSchema } from '@cobijo/domain/billing/transfers/operations';
import {
  TRANSFER_STATUSES,
  type Transfer,
  type TransferStatus,
} from '@cobijo/domain/billing/transfers/records';
import { repeatWarningIn } from '@cobijo/domain/billing/transfers/repeat-check';
import { dayWithin, REQUIRED } from '@cobijo/domain/shared/schema/fields';
import { parseInput } from '@cobijo/domain/shared/schema/parse';
import { MAX_REASON_LENGTH } from '@cobijo/domain/shared/schema/reason';
import { useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { asRefusal } from '@/lib/failures';
import { useAction } from '@/lib/use-action';
import { useToday } from '@/lib/use-today';
import { Button } from '@/ui/button';
import { Select, TextArea } from '@/ui/form/controls';
import { DayInput } from '@/ui/form/day-input';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';
import styles from './transfers.module.css';
import { UndoApprovalDialog } from './undo-approval-dialog';
import type { ReviewDraft } from './use-review-drafts';
import { UsedReferenceDialog } from './used-reference-dialog';

const STATUSES: Record<TransferStatus, { label: string; saved: string }> = {
  pendiente: { label: 'Pendiente', saved: 'La transferencia volvió a pendientes' },
  aprobada: { label: 'Aprobada', saved: 'Usuario aprobado' },
  rechazada: { label: 'Rechazada', saved: 'Usuario rechazado' },
};
const OPTIONS = TRANSFER_STATUSES.map((value) => ({ value, label: STATUSES[value].label }));

export interface HeldTransfer {
  holderName: string;
  reason: HoldReason;
}

export interface ReviewFormProps {
  transfer: Transfer;
  draft: ReviewDraft;
  onChange: (change: Partial<ReviewDraft>) => void;
  onHeld: (held: HeldTransfer) => void;
}

export function ReviewForm({ transfer, draft, onChange, onHeld }: ReviewFormProps) {
  const days = confirmableDays(transfer.reportedOn, useToday());
  const [isConfirming, setConfirming] = useState(false);
  const [repeatWarning, setRepeatWarning] = useState<string | null>(null);
  const { status, paidOn, reason } = draft;
  const isRejecting = status === 'rechazada' && transfer.status !== 'rechazada';
  const isUndoing = status === 'pendiente' && transfer.status === 'aprobada';

  function readInput() {
    const input = { transferId: transfer.id, revision: transfer.revision, status };
    const schema = reviewTransferSchema();
    if (status !== 'aprobada') {
      return parseInput(schema, isRejecting || isUndoing ? { ...input, reason } : input);
    }
    const approval = schema.shape({ paidOn: dayWithin(days).required(REQUIRED) });
    return parseInput(approval, { ...input, paidOn });
  }

  const save = useAction(async (isConfirmed: boolean) => {
    const input = readInput();
    const mustConfirm = transfer.status === 'aprobada' && !isConfirmed;
    setConfirming(mustConfirm);
    setRepeatWarning(null);
    if (mustConfirm) return;
    try {
      const { holdReason } = await callOperation('reviewTransfer', {
        ...input,
        checksRepeat: true,
        confirmsRepeat: isConfirmed,
      });
      if (holdReason) onHeld({ holderName: transfer.holder.name, reason: holdReason });
      else toast(STATUSES[status].saved, 'success');
    } catch (error) {
      const warning = repeatWarningIn(error);
      setRepeatWarning(warning);
      if (warning) return;
      // Someone else got there first, so this row is about to change or leave, message and all.
      const { code, message } = asRefusal(error);
      if (code === 'conflict') toast(message, 'danger');
      throw error;
    }
  });

  function edit(change: Partial<ReviewDraft>) {
    save.clearRefusal();
    onChange(change);
  }

  const errors = save.refusal?.fields ?? {};
  return (
    <form
      noValidate
      className={styles.review}
      onSubmit={(event) => {
        event.preventDefault();
        save.run(false);
      }}
    >
      <DayInput
        hasCalendar
        label="Fecha de pago"
        value={paidOn}
        error={errors.paidOn}
        disabled={transfer.status === 'aprobada' || status === 'rechazada'}
        onChange={(day) => edit({ paidOn: day })}
        {...days}
      />
      <Select
        label="Estado"
        options={OPTIONS}
        value={status}
        onChange={({ target }) => edit({ status: target.value as TransferStatus })}
      />
      {(isRejecting || isUndoing) && (
        <TextArea
          label={isRejecting ? 'Motivo del rechazo' : 'Motivo (opcional)'}
          hint={`${isRejecting ? 'El cliente lo va a ver' : 'Queda en la auditoría y el cliente no lo ve'}. Hasta ${MAX_REASON_LENGTH} caracteres, sin datos de salud.`}
          rows={2}
          value={reason}
          error={errors.reason}
          onChange={({ target }) => edit({ reason: target.value })}
        />
      )}
      {save.refusal && !errors.paidOn && !errors.reason && (
        <Notice tone="danger">{save.refusal.message}</Notice>
      )}
      <Button type="submit" size="sm" disabled={status === transfer.status} busy={save.isRunning}>
        Guardar
      </Button>
      {isConfirming && (
        <UndoApprovalDialog
          transfer={transfer}
          onConfirm={() => save.run(true)}
          onCancel={() => setConfirming(false)}
        />
      )}
      {repeatWarning && (
        <UsedReferenceDialog
          warning={repeatWarning}
          onConfirm={() => save.run(true)}
          onCancel={() => setRepeatWarning(null)}
        />
      )}
    </form>
  );
}
