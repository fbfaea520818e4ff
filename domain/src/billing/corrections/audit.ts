import { amount, note, recordId } from '../../shared/audit/details';
import { auditEvent, impersonal } from '../../shared/audit/event';
import type { Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';

export const correctionEvents = {
  'payment-day-corrected': auditEvent('Fecha de pago corregida', {
    paymentId: recordId,
    amount,
    from: impersonal((day: Day) => `Antes: ${formatDay(day)}`),
    to: impersonal((day: Day) => `Ahora: ${formatDay(day)}`),
    note,
  }),
};
