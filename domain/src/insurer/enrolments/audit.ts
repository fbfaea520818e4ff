import { auditEvent, impersonal, optional } from '../../shared/audit/event';
import type { ExportFormat } from '../../shared/tables/columns';
import type { ExportScope } from './export-options';

export const enrolmentEvents = {
  'enrolments-exported': auditEvent('Nómina exportada', {
    enrolled: impersonal((count: number) => `Titulares: ${count}`),
    relatives: optional(impersonal((count: number) => `Familiares: ${count}`)),
    scope: impersonal((scope: ExportScope) =>
      scope === 'covered' ? 'Con quienes están en gracia' : null,
    ),
    /** The previous system's client reads JSON. */
    format: impersonal<ExportFormat | 'json'>(),
  }),
};
