import { PAYMENT_CHANNEL_NAMES, PAYMENT_CHANNELS } from '@cobijo/domain/billing/ledger/records';
import { recordableDays } from '@cobijo/domain/billing/recorded-payments/operations';
import { describeMovement } from '@cobijo/domain/producers/pay/cash';
import { producerPaySchemas } from '@cobijo/domain/producers/pay/operations';
import type { CashMovement, ProducerBalance } from '@cobijo/domain/producers/pay/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney, type Centavos } from '@cobijo/domain/shared/money';
import { callOperation } from '@/lib/call-operation';
import { useToday } from '@/lib/use-today';
import { CheckboxField } from '@/ui/form/checkbox-field';
import { DateField } from '@/ui/form/day-fields';
import { TextAreaField, TextField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';
import { RadioCardsField } from '@/ui/form/radio-cards-field';
import { Columns, Muted } from '@/ui/layout';

export interface BalanceDialogProps {
  balance: ProducerBalance;
  onClose: () => void;
}

const typed = (amount: Centavos) => formatMoney(amount).replace(/^\$\s/, '');

const CHANNELS = PAYMENT_CHANNELS.map((value) => ({ value, label: PAYMENT_CHANNEL_NAMES[value] }));

export const CeilingDialog = ({ balance, onClose }: BalanceDialogProps) => (
  <FormDialog
    title={`Cobro en efectivo de ${balance.name}`}
    initialValues={{
      producerId: balance.id,
      isAllowed: true,
      ceiling: balance.cashCeiling === null ? '' : typed(balance.cashCeiling),
    }}
    schema={producerPaySchemas.setCashCeiling()}
    submitLabel="Guardar"
    successMessage="Cobro en efectivo guardado"
    onSubmit={(values) => callOperation('setCashCeiling', values)}
    onClose={onClose}
  >
    {({ isAllowed }) => (
      <>
        <p>Lo que cobre da cobertura desde ese día, aunque todavía no lo haya rendido.</p>
        <CheckboxField name="isAllowed" label="Puede cobrar en efectivo a sus clientes" />
        {isAllowed && (
          <TextField
            name="ceiling"
            label="Tope"
            hint="Lo máximo que puede tener sin rendir, en pesos."
            inputMode="decimal"
            autoComplete="off"
          />
        )}
      </>
    )}
  </FormDialog>
);

export function HandInDialog({ balance, onClose }: BalanceDialogProps) {
  const today = useToday();
  const { cashHeld, lastSetOff } = balance;
  return (
    <FormDialog
      title={`Rendición de ${balance.name}`}
      initialValues={{
        requestId: crypto.randomUUID(),
        producerId: balance.id,
        amount: cashHeld > 0 ? typed(cashHeld) : '',
        channel: 'cash' as const,
        receivedOn: today,
      }}
      schema={producerPaySchemas.recordCashHandIn(today)}
      submitLabel="Registrar"
      successMessage="Rendición registrada"
      onSubmit={(values) => callOperation('recordCashHandIn', values)}
      onClose={onClose}
    >
      <p>
        {cashHeld > 0
          ? `Tiene ${formatMoney(cashHeld)} por rendir. Puede entregar solo una parte.`
          : 'No tiene nada por rendir.'}
      </p>
      {lastSetOff && (
        <Muted small>
          El {formatDay(lastSetOff.on)} se compensaron {formatMoney(lastSetOff.amount)} con sus
          comisiones. Si igual los transfirió, o ya los había entregado, registre todo lo que llegó:
          lo que sobre queda a su favor.
        </Muted>
      )}
      <Columns>
        <TextField name="amount" label="Monto recibido" inputMode="decimal" autoComplete="off" />
        <DateField name="receivedOn" label="Fecha" {...recordableDays(today)} />
      </Columns>
      <RadioCardsField name="channel" label="Cómo llegó" options={CHANNELS} />
    </FormDialog>
  );
}

export function AnnulMovementDialog(props: BalanceDialogProps & { movement: CashMovement }) {
  const { balance, movement, onClose } = props;
  const { receipt } = movement;
  const sum = formatMoney(Math.abs(movement.amount));
  return (
    <FormDialog
      title={receipt ? `Anular el recibo ${receipt.number}` : 'Anular la rendición'}
      initialValues={{ producerId: balance.id, movementId: movement.id, note: '' }}
      schema={producerPaySchemas.undoCashHandIn()}
      submitLabel="Anular"
      successMessage="Anulación registrada"
      isDestructive
      onSubmit={({ note, ...ids }) =>
        receipt
          ? callOperation('annulPayment', { paymentId: receipt.paymentId, reason: 'undone', note })
          : callOperation('undoCashHandIn', { ...ids, note })
      }
      onClose={onClose}
    >
      <p>
        {receipt
          ? `El pago de ${sum} de ${receipt.holderName} deja de contar desde hoy, y con él su ` +
            'comisión. El productor deja de deberlo; ' +
            'si ya lo rindió o se compensó, queda a su favor. Les avisamos a los dos.'
          : `${describeMovement(movement)}: los ${sum} vuelven a estar a cargo del productor, y se lo avisamos.`}
      </p>
      <TextAreaField name="note" label="Motivo" rows={2} hint="Queda en la auditoría." />
    </FormDialog>
  );
}
