import {
  PAYMENT_CHANNEL_NAMES,
  PAYMENT_CHANNELS,
  type PaymentChannel,
} from '@cobijo/domain/billing/ledger/records';
import {
  recordableDays,
  recordPaymentSchema,
} from '@cobijo/domain/billing/recorded-payments/operations';
import { repeatWarningIn } from '@cobijo/domain/billing/transfers/repeat-check';
import { BILLING_NAMES, BILLINGS, type PlanChoice } from '@cobijo/domain/catalogue/prices';
import type { Member } from '@cobijo/domain/people/members/records';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { useFormikContext } from 'formik';
import { useEffect, useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useToday } from '@/lib/use-today';
import { DebitStoppingNotice } from '@/shared/staff/debit-stopping-notice';
import { CheckboxField } from '@/ui/form/checkbox-field';
import { DateField } from '@/ui/form/day-fields';
import { SelectField, TextField } from '@/ui/form/fields';
import { Columns, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { PLAN_OPTIONS } from '../options';
import { ReasonDialog, type MemberDialogProps } from './reason-dialog';
import { PaymentPreview, type Typed } from './payment-preview';

const BILLING_OPTIONS = BILLINGS.map((value) => ({ value, label: `Pago ${BILLING_NAMES[value]}` }));
const UNKNOWN_CHANNEL = '' as PaymentChannel | '';

/** It starts unknown, since a transfer left as cash by oversight would be credited again. */
const CHANNEL_OPTIONS = [
  { value: UNKNOWN_CHANNEL, label: 'Sin indicar' },
  ...PAYMENT_CHANNELS.map((value) => ({ value, label: PAYMENT_CHANNEL_NAMES[value] })),
];

type Values = Omit<OperationInput<'recordPayment'>, 'channel'> & { channel: PaymentChannel | '' };

function DebitWarning({ member }: { member: Member }) {
  const { debit } = member;
  if (debit?.status !== 'authorized') return null;
  if (debit.isStopping) return <DebitStoppingNotice member={member} />;
  const next = debit.nextDebitOn ? ` el ${formatDay(debit.nextDebitOn)}` : '';
  return (
    <Notice tone="warning" title="Tiene un débito automático activo">
      {debit.isRetrying
        ? 'Mercado Pago está reintentando un cobro. Si este pago cubre esa cuota, pedimos la baja del débito para que no la cobre de nuevo.'
        : `Registrar este pago no lo detiene: Mercado Pago le va a cobrar igual${next}.`}
    </Notice>
  );
}

/** The server's warning shows beside it. It is unticked again when it leaves the form. */
function RepeatConfirmation() {
  const { setFieldValue } = useFormikContext();
  useEffect(() => () => void setFieldValue('confirmsRepeat', false, false), [setFieldValue]);
  return <CheckboxField name="confirmsRepeat" label="Fueron dos pagos distintos" />;
}

export function RecordPaymentDialog({ member, onClose }: MemberDialogProps) {
  const today = useToday();
  // One for as long as the dialog is open, so that trying again cannot record it twice.
  const [requestId] = useState(() => crypto.randomUUID());
  const usual: PlanChoice = member.membership.term?.renewsAs ??
    member.choice ?? { planId: 'esencial', billing: 'monthly' };
  // A confirmation holds only for the amount and the day that the warning was about.
  const [warned, setWarned] = useState<{ amount: string; paidOn: string } | null>(null);
  const isWarnedOf = ({ amount, paidOn }: Typed) =>
    warned?.amount === amount && warned.paidOn === paidOn;

  async function record({ channel, ...values }: Values) {
    try {
      await callOperation('recordPayment', {
        ...values,
        ...(channel && { channel }),
        checksRepeat: true,
      });
    } catch (error) {
      if (repeatWarningIn(error)) setWarned(values);
      throw error;
    }
  }

  return (
    <ReasonDialog
      title="Registrar un pago"
      size="lg"
      initialValues={{
        memberId: member.id,
        requestId,
        ...usual,
        amount: '',
        paidOn: today,
        channel: UNKNOWN_CHANNEL,
        acceptsShortfall: false,
        confirmsRepeat: false,
      }}
      schema={recordPaymentSchema(today)}
      submitLabel="Registrar el pago"
      successMessage="Pago registrado"
      onSubmit={record}
      onClose={onClose}
    >
      {(typed) => (
        <>
          {member.membership.inReview ? (
            <Notice tone="warning">
              El titular tiene un pago en revisión. Resuélvalo primero.
            </Notice>
          ) : (
            <p>
              Para dinero que llegó por otra vía, como efectivo. El titular recibe su comprobante.
            </p>
          )}
          <DebitWarning member={member} />
          <Columns>
            <SelectField name="planId" label="Plan" options={PLAN_OPTIONS} />
            <SelectField name="billing" label="Duración" options={BILLING_OPTIONS} />
            <TextField
              name="amount"
              label="Monto recibido"
              inputMode="decimal"
              autoComplete="off"
            />
            <DateField name="paidOn" label="Fecha de pago" {...recordableDays(today)} />
          </Columns>
          <SelectField
            name="channel"
            optional
            label="Cómo llegó el dinero"
            hint="Una transferencia o un depósito llegan por el banco, y después aparecen en el extracto."
            options={CHANNEL_OPTIONS}
          />
          <Stack gap={3} aria-live="polite">
            <PaymentPreview member={member} typed={typed} />
          </Stack>
          {isWarnedOf(typed) && <RepeatConfirmation />}
        </>
      )}
    </ReasonDialog>
  );
}
