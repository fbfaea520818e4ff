import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import { annulPaymentSchema } from '@cobijo/domain/billing/recorded-payments/operations';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { callOperation } from '@/lib/call-operation';
import { RadioCardsField } from '@/ui/form/radio-cards-field';
import { Notice } from '@/ui/notice';
import { ReasonDialog } from './reason-dialog';

const REASONS = [
  { value: 'undone', label: 'Se registró por error' },
  { value: 'refund', label: 'Ya se le devolvió el dinero' },
];

export function AnnulPaymentDialog({
  payment,
  hasClaims,
  onClose,
}: {
  payment: LedgerEntry;
  hasClaims: boolean;
  onClose: () => void;
}) {
  const { id: paymentId, amount, paidOn, method, collectedBy } = payment;
  return (
    <ReasonDialog
      title="Anular el pago"
      initialValues={{ paymentId, reason: 'undone' as const }}
      schema={annulPaymentSchema()}
      submitLabel="Anular el pago"
      successMessage="Anulación registrada"
      isDestructive
      onSubmit={(values) => callOperation('annulPayment', values)}
      onClose={onClose}
    >
      <p>
        El pago de <strong>{formatMoney(amount)}</strong> del {formatDay(paidOn)} deja de contar
        desde hoy, y se lo avisamos al titular. Si era el único de la póliza, la cobertura termina
        ahora.
      </p>
      {method === 'card' || method === 'debit' ? (
        <Notice tone="warning" title="Anular no devuelve el dinero a la tarjeta">
          Para devolverlo, hágalo desde Mercado Pago: entonces el pago se anula solo.
        </Notice>
      ) : (
        <Notice title="Anular no mueve dinero">
          {method === 'transfer' && 'Si fue un error, la transferencia queda rechazada. '}Si hay que
          devolverlo, hágalo aparte, y descuente lo que ya se le haya reintegrado por una baja.
        </Notice>
      )}
      {collectedBy && (
        <Notice tone="warning" title={`Lo cobró ${collectedBy.name}, en efectivo`}>
          Si fue un error, o lo devolvió el productor, elija la primera opción: deja de debérnoslo.
          Si lo devolvió la empresa, igual tiene que rendirlo.
        </Notice>
      )}
      {hasClaims && (
        <Notice tone="warning" title="Tiene siniestros denunciados">
          Si alguno dependía de este pago, Auditoría médica recibe un aviso para revisarlo.
        </Notice>
      )}
      <RadioCardsField name="reason" label="Qué pasó" options={REASONS} />
    </ReasonDialog>
  );
}
