import {
  atPath,
  DELETE,
  DELETE_WITH_MEMBER,
  personalData,
  withField,
} from '../../shared/personal-data/declaration';
import { accountOf } from './contents';
import { TEMPLATE_NAMES } from './names';
import { outboxCollections, type AddressFlag, type Mail } from './records';

const { mail, addressFlags } = outboxCollections;

export const outboxPersonalData = {
  addressFlags: personalData<AddressFlag>({
    find: ({ id }) => [atPath(addressFlags.doc(id))],
    erase: DELETE_WITH_MEMBER,
    download: {
      key: 'addressFlags',
      title: 'Problemas con su dirección de correo',
      contents: ({ email, cause, since, fixedAt }) => ({ email, cause, since, fixedAt }),
    },
  }),
  mail: personalData<Mail>({
    find: ({ id, email }) => [
      withField(mail, 'content.memberId', id),
      withField(mail, 'content.uid', id),
      withField(mail, 'to', email),
    ],
    erase: ({ content }) =>
      content.template === 'account-erased' && !content.reader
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
