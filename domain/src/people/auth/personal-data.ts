import { formatInstant } from '../../shared/calendar/format';
import { atPath, DELETE, personalData } from '../../shared/personal-data/declaration';
import { authCollections, type EmailChange, type SessionEnd } from './records';

export const authPersonalData = {
  sessionEnds: personalData<SessionEnd>({
    find: ({ id }) => [atPath(authCollections.sessionEnds.doc(id))],
    erase: { keptBecause: 'It is what refuses their last tokens, and it names nobody.' },
    download: {
      key: 'sessionEnds',
      title: 'Último cierre de todas sus sesiones',
      contents: ({ validFrom, cause }) => ({ at: new Date(validFrom * 1000).toISOString(), cause }),
    },
  }),
  emailChanges: personalData<EmailChange>({
    find: ({ id }) => [atPath(authCollections.emailChanges.doc(id))],
    erase: DELETE,
    download: {
      key: 'emailChanges',
      title: 'Último cambio de correo pedido',
      // The hashes of its links stay out.
      contents: ({ email, requestedAt }) => ({ email, requestedAt }),
      summaryLine: ({ email, requestedAt }) => `${formatInstant(requestedAt)}: ${email}`,
    },
  }),
};
