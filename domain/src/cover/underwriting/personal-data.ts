import { DELETE, personalData, withField } from '../../shared/personal-data/declaration';
import { underwritingCollections, type Exclusion } from './records';

export const underwritingPersonalData = {
  exclusions: personalData<Exclusion>({
    find: ({ id }) => [withField(underwritingCollections.exclusions, 'memberId', id)],
    erase: DELETE,
    download: {
      key: 'exclusions',
      title: 'Exclusiones de cobertura',
      contents: (exclusion) => exclusion,
    },
  }),
};
