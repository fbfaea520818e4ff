import { ENDING_NAMES } from '../../membership/ending';
import { STATE_NAMES } from '../../membership/states';
import type { MembershipState } from '../../membership/types';
import { endsOn, nameIn, note } from '../../shared/audit/details';
import { auditEvent, impersonal, optional } from '../../shared/audit/event';
import type { Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';

const stateName = nameIn(STATE_NAMES);

export const termEvents = {
  'state-changed': auditEvent('Cambio de estado', {
    from: impersonal((state: MembershipState) => `Antes: ${stateName(state)}`),
    to: impersonal((state: MembershipState) => `Ahora: ${stateName(state)}`),
  }),
  /** It has the code of the member's request or an admin's note, unless a medical review ended it. */
  'term-ended': auditEvent('Cobertura dada de baja', {
    termId: impersonal<number>(),
    code: optional(impersonal((code) => code)),
    reason: impersonal(nameIn(ENDING_NAMES)),
    endsOn,
    note: optional(note),
  }),
  /** It has a note when an admin did it. */
  'ending-revoked': auditEvent('Baja dejada sin efecto', {
    termId: impersonal<number>(),
    reason: impersonal(nameIn(ENDING_NAMES)),
    endsOn: impersonal((day: Day) => `Iba a regir desde el ${formatDay(day)}`),
    note: optional(note),
  }),
};
