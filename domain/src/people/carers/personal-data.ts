import { atPath, DELETE, personalData, withField } from '../../shared/personal-data/declaration';
import { carerCollections, type CareInvitation, type UnattendedHolder } from './records';

const { careInvitations, unattendedHolders } = carerCollections;

export const carerPersonalData = {
  careInvitations: personalData<CareInvitation>({
    find: ({ id, email }) => [
      atPath(careInvitations.doc(id)),
      withField(careInvitations, 'email', email),
    ],
    erase: DELETE,
    download: {
      key: 'careInvitations',
      title: 'Invitaciones a administrar una cuenta',
      contents: ({ kind, email, invitedAt }) => ({ kind, email, invitedAt }),
    },
  }),
  unattendedHolders: personalData<UnattendedHolder>({
    find: ({ id }) => [atPath(unattendedHolders.doc(id))],
    erase: DELETE,
    download: { withheldBecause: 'It repeats what their account says: that they have no carer.' },
  }),
};
