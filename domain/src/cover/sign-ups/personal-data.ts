import { atPath, DELETE, personalData } from '../../shared/personal-data/declaration';
import { signUpCollections, type SignUpReminders } from './records';

export const signUpPersonalData = {
  signUpReminders: personalData<SignUpReminders>({
    find: ({ id }) => [atPath(signUpCollections.signUpReminders.doc(id))],
    erase: DELETE,
    download: {
      key: 'signUpReminders',
      title: 'Recordatorios de su primera compra',
      contents: ({ sentOn, stoppedOn }) => ({ sentOn, stoppedOn }),
    },
  }),
};
