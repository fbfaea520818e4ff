import { DELETE, personalData, withField } from '../../shared/personal-data/declaration';
import type { MailContent } from './contents';
import { TEMPLATE_NAMES } from './names';
import { outboxCollections, type Mail } from './records';

const { mail } = outboxCollections;

/** Whose account a message is about, if it is about one. */
function accountOf(content: MailContent): string | null {
  if ('memberId' in content) return content.memberId;
  if ('producerId' in content) return content.producerId;
  return 'uid' in content ? content.uid : null;
}

export const outboxPersonalData = {
  mail: personalData<Mail>({
    find: ({ id, email }) => [
      withField(mail, 'content.memberId', id),
      withField(mail, 'content.uid', id),
      withField(mail, 'to', email),
    ],
    erase: ({ content }) =>
      content.template === 'account-erased'
        ? { keptBecause: 'It tells of an erasure, which removes it once it has been sent.' }
        : DELETE,
    download: {
      key: 'mail',
      title: 'Correos',
      // The address may once have been another account's, and what that one was told is its own.
      contents: ({ to, content, queuedAt, status }, { id }) =>
        (accountOf(content) ?? id) === id
          ? { to, about: TEMPLATE_NAMES[content.template], queuedAt, status }
          : null,
      dateOf: ({ queuedAt }) => queuedAt,
    },
  }),
};
