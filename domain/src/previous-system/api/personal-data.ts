import { storagePaths } from '../../shared/files/storage-paths';
import { atPath, DELETE, personalData, withField } from '../../shared/personal-data/declaration';
import {
  previousApiCollections,
  type LegacyCheckouts,
  type LegacyToken,
  type LegacyUpload,
} from './records';

const { legacyTokens, legacyUploads, legacyCheckouts } = previousApiCollections;

// The id of a token or an upload is the hash of a secret, so the download has neither.
export const previousApiPersonalData = {
  legacyTokens: personalData<LegacyToken>({
    find: ({ id }) => [withField(legacyTokens, 'uid', id)],
    erase: DELETE,
    download: {
      key: 'previousSiteSessions',
      title: 'Sesiones en el sitio anterior',
      contents: ({ endsAt }) => ({ endsAt }),
    },
  }),
  legacyUploads: personalData<LegacyUpload>({
    find: ({ id }) => [withField(legacyUploads, 'claimedBy', id)],
    erase: DELETE,
    ownFile: ({ id }) => storagePaths.unclaimed(id),
    download: {
      key: 'previousSiteUploads',
      title: 'Archivos subidos en el sitio anterior',
      contents: ({ file }) => file,
    },
  }),
  legacyCheckouts: personalData<LegacyCheckouts>({
    find: ({ emailHash }) => [atPath(legacyCheckouts.doc(emailHash))],
    erase: DELETE,
    download: {
      key: 'previousSiteCheckouts',
      title: 'Compras iniciadas en el sitio anterior',
      contents: ({ offers }) => ({
        offers: offers.map(({ choice, quote }) => ({ choice, quote })),
      }),
    },
  }),
};
