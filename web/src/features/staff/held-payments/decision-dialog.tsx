import { settleHeldPaymentSchema } from '@cobijo/domain/billing/held-payments/operations';
import type { HeldPayment } from '@cobijo/domain/billing/held-payments/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { REQUIRED } from '@cobijo/domain/shared/schema/fields';
import { parseInput } from '@cobijo/domain/shared/schema/parse';
import { MAX_REASON_LENGTH } from '@cobijo/domain/shared/schema/reason';
import { callOperation } from '@/lib/call-operation';
import { DutyNotice } from '@/shared/staff/refund-payout';
import { TextAreaField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';
import { toast } from '@/ui/toast';
import { CreditFields } from './credit-fields';
import { heldAmount, type Decision } from './decisions';

export interface PendingDecision {
  held: HeldPayment;
  decision: Decision;
}

const BLANK = { note: '', memberKey: '', planId: '', billing: '' };

const valuesFor = ({ suggestion }: HeldPayment): typeof BLANK => ({
  ...BLANK,
  memberKey: suggestion?.email ?? '',
  ...suggestion?.choice,
});

export function DecisionDialog({
  held,
  decision,
  onClose,
}: PendingDecision & { onClose: () => void }) {
  const { action, byBank, isForLater, label, effect, done } = decision;
  const buysCover = action === 'credit' && !held.isCredited;
  const required = buysCover ? ['planId', 'billing', ...(held.memberId ? [] : ['memberKey'])] : [];

  const findMissing = (values: Record<string, string>) =>
    Object.fromEntries(
      ['note', ...required].filter((name) => !values[name]?.trim()).map((name) => [name, REQUIRED]),
    );

  async function settle({ note, ...credit }: typeof BLANK) {
    if (isForLater) return callOperation('returnHeldPayment', { heldPaymentId: held.id, note });
    const input = {
      heldPaymentId: held.id,
      action,
      note,
      ...(byBank && { byBank }),
      ...(buysCover && credit),
    };
    return callOperation('settleHeldPayment', parseInput(settleHeldPaymentSchema(), input));
  }

  function announce(result: Awaited<ReturnType<typeof settle>>) {
    if (result?.status === 'open')
      toast('Mercado Pago está procesando la devolución. Si la aprueba, el caso se cierra solo.');
    else toast(done, 'success');
  }

  return (
    <FormDialog
      title={label}
      initialValues={valuesFor(held)}
      validate={findMissing}
      submitLabel="Confirmar"
      isDestructive={action === 'refund' && !isForLater}
      onSubmit={settle}
      onSuccess={announce}
      onClose={onClose}
    >
      <p>
        Pago de <strong>{heldAmount(held)}</strong> del {formatDay(held.paidOn)}
        {held.holderName && `, de ${held.holderName}`}. {effect}
      </p>
      {action === 'refund' && held.payoutId && <DutyNotice payoutId={held.payoutId} />}
      {buysCover && <CreditFields held={held} />}
      <TextAreaField
        name="note"
        label="Nota"
        hint={`Queda en la auditoría; el cliente no la ve. Hasta ${MAX_REASON_LENGTH} caracteres.`}
        rows={2}
      />
    </FormDialog>
  );
}
