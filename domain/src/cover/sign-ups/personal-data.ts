import { atPath, DELETE_WITH_MEMBER, personalData } from '../../shared/personal-data/declaration';
import { signUpCollections, type SignUpReminders } from './records';

export const signUpPersonalData = {
  signUpReminders: personalData<SignUpReminders>({
    find: ({ id }) => [atPath(signUpCollections.signUpReminders.doc(id))],
    erase: DELETE_WITH_MEMBER,
    download: {
      key: 'signUpReminders',
      title: 'Recordatorios de su primera compra',
      contents: ({ sentOn, stoppedOn }) => ({ sentOn, stoppedOn }),
    },
  }),
};
