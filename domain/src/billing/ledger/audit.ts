import { amount, nameIn, recordId } from '../../shared/audit/details';
import { auditEvent, impersonal, personal } from '../../shared/audit/event';
import type { Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { formatMoney, type Centavos } from '../../shared/money';
import { HOLD_REASONS } from './hold-reasons';
import { REVERSAL_NAMES } from './records';

export const paidOn = impersonal((day: Day) => `Fecha de pago: ${formatDay(day)}`);

export const priceDifference = impersonal((difference: Centavos) =>
  difference === 0 ? null : `Diferencia con el precio: ${formatMoney(difference)}`,
);

export const ledgerEvents = {
  'payment-credited': auditEvent('Pago acreditado', { paymentId: recordId, amount, paidOn }),
  'payment-reversed': auditEvent('Pago descontado de la cobertura', {
    paymentId: recordId,
    reason: impersonal(nameIn(REVERSAL_NAMES)),
  }),
  'payment-partly-refunded': auditEvent('Devolución parcial de un pago', {
    paymentId: recordId,
    amount,
  }),
  'payment-held': auditEvent('Pago retenido', {
    paymentId: recordId,
    amount,
    reason: impersonal(nameIn(HOLD_REASONS)),
  }),
  'books-repaired': auditEvent('Datos recalculados a partir de los pagos', { records: personal() }),
};
