import { month } from '../../shared/audit/details';
import { auditEvent, impersonal } from '../../shared/audit/event';
import type { ExportFormat } from '../../shared/tables/columns';

export const monthlyMovementEvents = {
  'movements-exported': auditEvent('Movimientos para la aseguradora exportados', {
    month,
    format: impersonal<ExportFormat>(),
  }),
};
