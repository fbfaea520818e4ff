import { uploadPath } from '../../shared/files/stored-file';
import {
  atPath,
  DELETE,
  DELETE_WITH_MEMBER,
  personalData,
  withField,
} from '../../shared/personal-data/declaration';
import { memberCollections, type EmailProposal, type Member, type Reservation } from './records';

const { emailProposals, members, reservations } = memberCollections;

/** Copies kept for searching and for jobs, which say nothing that the rest does not. */
const DERIVED = /^(search|nameKey|coveredSpans|monthsLacking|pricesSeen|lastReminder)|Due$/;

const NEVER_REUSED = /^(policy|reference|import)-/;

export const memberPersonalData = {
  members: personalData<Member>(
    {
      find: ({ id }) => [atPath(members.doc(id))],
      erase: DELETE_WITH_MEMBER,
      folders: ({ id }) => [uploadPath(id, '')],
      download: {
        key: 'account',
        title: 'Cuenta',
        isSingle: true,
        contents: (member) =>
          Object.fromEntries(Object.entries(member).filter(([key]) => !DERIVED.test(key))),
      },
    },
    {
      leftAloneBecause:
        "Another holder may list this person as a relative. That entry belongs to the holder's policy, and typing a CUIL does not prove that it is one's own.",
    },
  ),
  emailProposals: personalData<EmailProposal>({
    find: ({ id }) => [atPath(emailProposals.doc(id))],
    erase: DELETE,
    download: {
      key: 'emailProposals',
      title: 'Cambio de correo que espera aprobación',
      contents: ({ email, proposedAt }) => ({ email, proposedAt }),
    },
  }),
  reservations: personalData<Reservation>({
    find: ({ id }) => [withField(reservations, 'memberId', id)],
    erase: ({ id }) =>
      NEVER_REUSED.test(id)
        ? {
            keptBecause:
              'A policy number or a reference code is never issued again, and a later import must not bring the member back.',
          }
        : DELETE,
    download: {
      withheldBecause: 'Each is a copy or a hash of a value in their account or their transfers.',
    },
  }),
};
