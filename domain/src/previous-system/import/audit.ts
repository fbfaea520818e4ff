import { DUE_DATE } from '../../membership/cover-dates';
import { auditEvent, impersonal, personal } from '../../shared/audit/event';
import type { Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';

export const importEvents = {
  'member-imported': auditEvent('Importado del sistema anterior', {
    paidThrough: personal((day: Day | null) =>
      day ? `${DUE_DATE}: ${formatDay(day)}` : 'Sin cobertura',
    ),
    pendingTransfers: impersonal<number>(),
  }),
};
