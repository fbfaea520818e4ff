import { storagePaths } from '../../shared/files/storage-paths';
import { DELETE, personalData, withField } from '../../shared/personal-data/declaration';
import { fileNameOf } from './checklist';
import { claimCollections, type Claim } from './records';

export const claimPersonalData = {
  claims: personalData<Claim>({
    find: ({ id }) => [withField(claimCollections.claims, 'memberId', id)],
    erase: DELETE,
    folders: ({ id }) => [storagePaths.claimDocument(id, '')],
    download: {
      key: 'claims',
      title: 'Siniestros',
      contents: (claim) => {
        if (!claim.payee) return claim;
        const { staffId: _, ...payee } = claim.payee;
        return { ...claim, payee };
      },
      dateOf: ({ reportedAt }) => reportedAt,
      file: ({ number, documents }, { id }) =>
        documents.map((document, at) => ({
          name: `siniestros/${fileNameOf(number, document, at)}`,
          path: storagePaths.claimDocument(id, document.sha256),
        })),
    },
  }),
};
