import { amount, day, note, recordId } from '../../shared/audit/details';
import { auditEvent, impersonal, optional, personal, staffOnly } from '../../shared/audit/event';
import type { Month } from '../../shared/calendar/days';
import { formatMonth } from '../../shared/calendar/format';
import { formatMoney, type Centavos } from '../../shared/money';
import { aboutProducer } from '../audit';

const money = (label: string) => impersonal((sum: Centavos) => `${label}: ${formatMoney(sum)}`);
const ceiling = (label: string) =>
  impersonal((sum: Centavos | null) => `${label}: ${sum === null ? 'no cobra' : formatMoney(sum)}`);

export const producerPayEvents = {
  'producer-details-changed': auditEvent('Datos de un productor cambiados', {
    ...aboutProducer,
    changes: personal((changes) => changes),
  }),
  'producer-account-set': auditEvent('Cuenta de cobro de un productor cambiada', {
    ...aboutProducer,
    previousAccount: staffOnly((ending: string | null) => `Antes: ${ending ?? 'sin cuenta'}`),
    account: staffOnly((ending) => `Ahora: ${ending}`),
    note: optional(note),
  }),
  'cash-ceiling-set': auditEvent('Tope de efectivo cambiado', {
    ...aboutProducer,
    previousCeiling: ceiling('Antes'),
    ceiling: ceiling('Ahora'),
  }),
  'cash-taken': auditEvent('Efectivo cobrado por un productor', {
    ...aboutProducer,
    paymentId: recordId,
    receiptNumber: impersonal((number) => `Recibo ${number}`),
    amount,
  }),
  'cash-handed-in': auditEvent('Efectivo rendido por un productor', {
    ...aboutProducer,
    amount,
    receivedOn: day,
  }),
  'cash-hand-in-undone': auditEvent('Rendición de efectivo anulada', {
    ...aboutProducer,
    amount,
    note,
  }),
  'earlier-commissions-settled': auditEvent('Comisiones anteriores confirmadas', {
    ...aboutProducer,
    paidThrough: impersonal((month: Month | null) =>
      month ? `Pagadas hasta ${formatMonth(month)}` : 'Ninguna estaba pagada',
    ),
    paid: money('Ya pagado'),
    unpaid: money('Sin pagar'),
    note,
  }),
};
