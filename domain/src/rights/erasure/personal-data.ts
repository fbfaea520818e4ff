import { atPath, personalData } from '../../shared/personal-data/declaration';
import { erasureCollections, type Erasure } from './records';

export const erasurePersonalData = {
  erasures: personalData<Erasure>({
    find: ({ id }) => [atPath(erasureCollections.erasures.doc(id))],
    erase: {
      keptBecause:
        'It shows that the erasure was done. Its last step removes the e-mail and the CUIL.',
    },
    download: { withheldBecause: 'It exists only once the account is gone.' },
  }),
};
