import { settleHeldPaymentSchema } from '@cobijo/domain/billing/held-payments/operations';
import type { HeldPayment } from '@cobijo/domain/billing/held-payments/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { REQUIRED } from '@cobijo/domain/shared/schema/fields';
import { parseInput } from '@cobijo/domain/shared/schema/parse';
import { MAX_REASON_LENGTH } from '@cobijo/domain/shared/schema/reason';
import { callOperation } from '@/lib/call-operation';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextAreaField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { Cluster } from '@/ui/layout';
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
  const { action, label, effect, done } = decision;
  const buysCover = action === 'credit' && !held.isCredited;
  const required = buysCover ? ['planId', 'billing', ...(held.memberId ? [] : ['memberKey'])] : [];

  const findMissing = (values: Record<string, string>) =>
    Object.fromEntries(
      ['note', ...required].filter((name) => !values[name]?.trim()).map((name) => [name, REQUIRED]),
    );

  async function settle({ note, ...credit }: typeof BLANK) {
    const input = { heldPaymentId: held.id, action, note, ...(buysCover && credit) };
    const { status } = await callOperation(
      'settleHeldPayment',
      parseInput(settleHeldPaymentSchema(), input),
    );
    if (status === 'open')
      toast('Mercado Pago está procesando la devolución. El caso se cierra solo al terminar.');
    else toast(done, 'success');
    onClose();
  }

  return (
    <Dialog title={label} onClose={onClose}>
      <p>
        Pago de <strong>{heldAmount(held)}</strong> del {formatDay(held.paidOn)}
        {held.holderName && `, de ${held.holderName}`}. {effect}
      </p>
      <Form initialValues={valuesFor(held)} validate={findMissing} onSubmit={settle}>
        {buysCover && <CreditFields held={held} />}
        <TextAreaField
          name="note"
          label="Nota"
          hint={`Queda en la auditoría; el cliente no la ve. Hasta ${MAX_REASON_LENGTH} caracteres.`}
          rows={2}
        />
        <FormError />
        <Cluster justify="end" gap={2}>
          <Button variant="secondary" onClick={onClose}>
            Cancelar
          </Button>
          <SubmitButton variant={action === 'refund' ? 'danger' : 'primary'}>
            Confirmar
          </SubmitButton>
        </Cluster>
      </Form>
    </Dialog>
  );
}
