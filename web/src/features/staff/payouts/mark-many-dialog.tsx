import { chunksOf } from '@cobijo/domain/billing/bank-statements/chunks';
import { payoutSchemas, PAYOUTS_PER_CALL } from '@cobijo/domain/billing/payouts/operations';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { formatMoney, sumOf, type Centavos } from '@cobijo/domain/shared/money';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { counted } from '@/lib/counted';
import { useToday } from '@/lib/use-today';
import { CheckboxField } from '@/ui/form/checkbox-field';
import { DateField } from '@/ui/form/day-fields';
import { TextField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';
import { ProgressBar } from '@/ui/progress-bar';
import { CONFIRMED } from './review-dialogs';

interface PayoutToMark {
  payoutId: string;
  revision?: number;
  amount: Centavos;
}

interface MarkManyDialogProps {
  payouts: PayoutToMark[];
  /** Each has a reference of its own, from its file. */
  areFiled: boolean;
  onMarked?: () => void;
  onClose: () => void;
}

export function MarkManyDialog({
  payouts: given,
  areFiled,
  onMarked,
  onClose,
}: MarkManyDialogProps) {
  const today = useToday();
  const [payouts] = useState(given);
  const [handled, setHandled] = useState<number | null>(null);
  const total = formatMoney(sumOf(payouts.map(({ amount }) => amount)));
  const schema = payoutSchemas.markPayoutsPaid(today).omit(['payouts']).concat(CONFIRMED);

  async function mark({ paidOn, reference }: { paidOn: Day; reference: string }) {
    const results: (string | null)[] = [];
    try {
      for (const chunk of chunksOf(payouts, PAYOUTS_PER_CALL)) {
        setHandled(results.length);
        const chosen = chunk.map(({ payoutId, revision }) => ({
          payoutId,
          ...(revision !== undefined && { revision }),
        }));
        results.push(
          ...(await callOperation('markPayoutsPaid', { payouts: chosen, paidOn, reference })),
        );
      }
    } finally {
      setHandled(null);
    }
    const problems = results.filter((problem) => problem !== null);
    if (problems.length === 0) return onMarked?.();
    const marked = results.length - problems.length;
    throw new Refusal(
      'conflict',
      `Se marcaron ${marked} de ${results.length}. ${[...new Set(problems)].slice(0, 3).join(' ')}`,
    );
  }

  return (
    <FormDialog
      title={`Registrar ${counted(payouts.length, 'pago', 'pagos')} por ${total}`}
      initialValues={{ paidOn: today, reference: '', isConfirmed: false }}
      schema={schema}
      validate={({ reference }) =>
        areFiled || reference.trim() ? {} : { reference: 'Indique el número de la transferencia' }
      }
      submitLabel="Marcar como pagados"
      onSubmit={mark}
      successMessage="Pagos registrados"
      onClose={onClose}
    >
      <DateField name="paidOn" label="Día del pago" max={today} />
      <TextField
        name="reference"
        label="Número de la transferencia"
        hint={areFiled ? 'Si lo deja vacío, cada pago lleva su referencia del archivo.' : undefined}
        autoComplete="off"
        optional={areFiled}
      />
      <CheckboxField
        name="isConfirmed"
        label={`Confirmo que ya se pagaron ${total}. Se le avisa a cada titular y productor.`}
      />
      {handled !== null && payouts.length > PAYOUTS_PER_CALL && (
        <ProgressBar
          label={`Marcando: ${handled} de ${payouts.length}`}
          value={handled / payouts.length}
        />
      )}
    </FormDialog>
  );
}
