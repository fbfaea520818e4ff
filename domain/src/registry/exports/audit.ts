import { recordId } from '../../shared/audit/details';
import { auditEvent, impersonal } from '../../shared/audit/event';

export const exportEvents = {
  'export-downloaded': auditEvent('Exportación descargada', {
    exportId: recordId,
    title: impersonal((title: string) => title),
    rows: impersonal((rows: number) => `Filas: ${rows}`),
  }),
};
