import {
  atPath,
  DELETE,
  DELETE_WITH_MEMBER,
  personalData,
  withField,
} from '../../shared/personal-data/declaration';
import { healthCollections, type FamilyHealth, type HealthNote } from './records';

export const healthPersonalData = {
  familyHealth: personalData<FamilyHealth>({
    find: ({ id }) => [atPath(healthCollections.familyHealth.doc(id))],
    erase: DELETE_WITH_MEMBER,
    download: {
      key: 'familyHealth',
      title: 'Datos de salud del grupo familiar',
      contents: ({ relatives }) => ({ relatives }),
    },
  }),
  healthNotes: personalData<HealthNote>({
    find: ({ id }) => [withField(healthCollections.healthNotes, 'memberId', id)],
    erase: DELETE,
    download: {
      withheldBecause:
        "They are staff's own reasons, withheld like those in the audit log. The action itself is in the member's activity.",
    },
  }),
};
