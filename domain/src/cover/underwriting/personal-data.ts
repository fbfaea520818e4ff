import { storagePaths } from '../../shared/files/storage-paths';
import { FILE_EXTENSIONS } from '../../shared/files/uploads';
import { DELETE, personalData, withField } from '../../shared/personal-data/declaration';
import {
  underwritingCollections,
  type EntryReview,
  type Exclusion,
  type ReviewNote,
} from './records';

export const underwritingPersonalData = {
  entryReviews: personalData<EntryReview>({
    find: ({ id }) => [withField(underwritingCollections.entryReviews, 'memberId', id)],
    erase: DELETE,
    download: {
      key: 'entryReviews',
      title: 'Revisiones de ingreso',
      contents: (review) => review,
      dateOf: ({ openedAt }) => openedAt,
    },
  }),
  reviewNotes: personalData<ReviewNote>({
    find: ({ id }) => [withField(underwritingCollections.reviewNotes, 'memberId', id)],
    erase: DELETE,
    folders: ({ id }) => [storagePaths.evidence(id, '')],
    download: {
      key: 'reviewNotes',
      title: 'Mensajes y archivos de las revisiones de ingreso',
      contents: (note) => note,
      dateOf: ({ at }) => at,
      file: ({ file }, { id }) =>
        file && {
          name: `ingreso/${file.sha256.slice(0, 8)}.${FILE_EXTENSIONS[file.contentType] ?? 'bin'}`,
          path: storagePaths.evidence(id, file.sha256),
        },
    },
  }),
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
