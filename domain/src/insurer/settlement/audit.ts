import { amount, month } from '../../shared/audit/details';
import { auditEvent, impersonal, optional } from '../../shared/audit/event';
import type { Month } from '../../shared/calendar/days';
import { formatMonth } from '../../shared/calendar/format';
import type { Rate } from '../../shared/money';
import { formatRate } from '../../shared/rate';
import type { ExportFormat } from '../../shared/tables/columns';
import type { ShareBase } from './agreement';
import { SHARE_BASE_NAMES } from './lines';

const from = impersonal((first: Month) => `Desde ${formatMonth(first)}`);
const rateCalled = (name: string) => impersonal((rate: Rate) => `${name}: ${formatRate(rate)}`);

export const settlementEvents = {
  'agreement-set': auditEvent('Condiciones con la aseguradora cargadas', {
    from,
    share: rateCalled('Participación'),
    shareBase: impersonal((base: ShareBase) => `Sobre ${SHARE_BASE_NAMES[base]}`),
    taxes: rateCalled('Impuestos'),
    fees: rateCalled('Tasas'),
    stamps: rateCalled('Sellados'),
    daysToRemit: impersonal((days: number) => `Días para rendir: ${days}`),
  }),
  'agreement-withdrawn': auditEvent('Condiciones con la aseguradora retiradas', { from }),
  'insurer-account-set': auditEvent('Cuenta de la aseguradora cargada', {
    cbuEnding: impersonal((digits: string) => `Terminada en ${digits}`),
  }),
  'settled-elsewhere-set': auditEvent('Meses rendidos por fuera del sistema cambiados', {
    through: optional(impersonal((last: Month) => `Hasta ${formatMonth(last)}`)),
  }),
  'month-settled': auditEvent('Liquidación con la aseguradora cerrada', { month, amount }),
  'settlement-exported': auditEvent('Liquidación con la aseguradora exportada', {
    month,
    format: impersonal<ExportFormat>(),
  }),
};
