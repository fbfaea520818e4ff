import { formatInstant } from '../../shared/calendar/format';
import { atPath, DELETE, personalData } from '../../shared/personal-data/declaration';
import { authCollections, type EmailChange } from './records';

export const authPersonalData = {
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
