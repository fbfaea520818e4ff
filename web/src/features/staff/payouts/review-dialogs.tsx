import { batchCodeOf } from '@cobijo/domain/billing/payouts/filing';
import { EXCESS_OUTCOME_NAMES, payoutTitle } from '@cobijo/domain/billing/payouts/labels';
import { payoutSchemas } from '@cobijo/domain/billing/payouts/operations';
import {
  EXCESS_OUTCOMES,
  type ExcessOutcome,
  type Filing,
  type Payout,
} from '@cobijo/domain/billing/payouts/records';
import { formatMoney } from '@cobijo/domain/shared/money';
import { boolean, object } from 'yup';
import { callOperation } from '@/lib/call-operation';
import { ReasonField } from '@/shared/staff/reason-field';
import { CheckboxField } from '@/ui/form/checkbox-field';
import { FormDialog } from '@/ui/form/form-dialog';
import { RadioCardsField } from '@/ui/form/radio-cards-field';

interface AboutPayout {
  payout: Payout;
  onClose: () => void;
}

export const CONFIRMED = object({ isConfirmed: boolean().isTrue('Confírmelo para continuar') });

export const ReleaseDialog = ({ payout, filed, onClose }: AboutPayout & { filed: Filing }) => (
  <FormDialog
    title={`Quitar del lote ${batchCodeOf(filed.reference)}`}
    initialValues={{ isAccountRejected: false, isConfirmed: false }}
    schema={CONFIRMED}
    submitLabel="Quitar del lote"
    isDestructive
    onSubmit={({ isAccountRejected }) =>
      callOperation('releasePayoutBatch', {
        batchId: filed.batchId,
        payoutId: payout.id,
        isAccountRejected,
      })
    }
    successMessage="Quitado del lote"
    onClose={onClose}
  >
    <p>
      {payoutTitle(payout)}, de {payout.name}.{' '}
      {payout.amount > 0
        ? 'Vuelve a estar disponible para otro archivo.'
        : 'Como ya no se debe, sale de la lista.'}{' '}
      Esto no detiene una transferencia que el banco ya tenga.
    </p>
    {payout.amount > 0 && (
      <CheckboxField
        name="isAccountRejected"
        label={`El banco rechazó la cuenta, o muestra otro titular.${payout.source.kind === 'refund' && payout.memberId ? ' Le pediremos otra por correo.' : ''}`}
      />
    )}
    <CheckboxField
      name="isConfirmed"
      label={`Comprobé que el banco no transfirió estos ${formatMoney(filed.amount)}, ni lo hará.`}
    />
  </FormDialog>
);

export const ConfirmOwedDialog = ({ payout, onClose }: AboutPayout) => (
  <FormDialog
    title={`Confirmar que se deben ${formatMoney(payout.amount)}`}
    initialValues={{ payoutId: payout.id, revision: payout.revision, note: '' }}
    schema={payoutSchemas.confirmRefundOwed()}
    submitLabel="Se sigue debiendo"
    onSubmit={(values) => callOperation('confirmRefundOwed', values)}
    successMessage="Ya se puede pagar"
    onClose={onClose}
  >
    <p>
      Busque los pagos de {payout.name} en el panel de Mercado Pago, y sus otros reintegros en esta
      lista. Si el dinero ya volvió, cierre el caso en{' '}
      {payout.refundOf === 'held' ? 'Pagos retenidos' : 'Solicitudes'}.
    </p>
    <ReasonField label="Qué comprobó" />
  </FormDialog>
);

const OUTCOMES = EXCESS_OUTCOMES.map((value) => ({ value, label: EXCESS_OUTCOME_NAMES[value] }));

export const CloseExcessDialog = ({ payout, onClose }: AboutPayout) => (
  <FormDialog
    title={`Resolver ${formatMoney(payout.excess?.amount ?? 0)} transferidos de más`}
    initialValues={{ payoutId: payout.id, outcome: '' as ExcessOutcome, note: '' }}
    schema={payoutSchemas.closePayoutExcess()}
    submitLabel="Resolver"
    onSubmit={(values) => callOperation('closePayoutExcess', values)}
    successMessage="Caso resuelto"
    onClose={onClose}
  >
    <p>
      {payoutTitle(payout)}, de {payout.name}. Si devolvió el dinero, aparte ese crédito en
      Conciliación, para que no cuente como una cuota.
    </p>
    <RadioCardsField name="outcome" label="Qué pasó" options={OUTCOMES} />
    <ReasonField label="Nota" />
  </FormDialog>
);
