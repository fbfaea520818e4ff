import { recordId } from '../../shared/audit/details';
import { auditEvent, impersonal, staffOnly } from '../../shared/audit/event';
import type { Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';

// Never the words themselves: the log cannot be edited, and a note written by mistake must go.
const followUp = {
  followUpId: recordId,
  assignee: staffOnly((email: string) => `A cargo de ${email}`),
  dueOn: impersonal((day: Day) => `Para el ${formatDay(day)}`),
};

export const noteEvents = {
  'note-removed': auditEvent('Nota borrada', { noteId: recordId }),
  'follow-up-added': auditEvent('Seguimiento agendado', followUp),
  'follow-up-changed': auditEvent('Seguimiento cambiado', followUp),
  'follow-up-completed': auditEvent('Seguimiento hecho', { followUpId: recordId }),
};
