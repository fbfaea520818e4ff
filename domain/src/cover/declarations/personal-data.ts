import { storagePaths } from '../../shared/files/storage-paths';
import { allOf, DELETE, personalData } from '../../shared/personal-data/declaration';
import { declarationCollections, type Declaration } from './records';

export const declarationPersonalData = {
  declarations: personalData<Declaration>({
    find: ({ id }) => [allOf(declarationCollections.declarations(id))],
    erase: DELETE,
    folders: ({ id }) => [storagePaths.declaration(id, '')],
    download: {
      key: 'declarations',
      title: 'Declaraciones juradas',
      contents: (declaration) => declaration,
      dateOf: ({ declaredAt }) => declaredAt,
      file: ({ declaredOn, sha256 }, { id }) => ({
        name: `declaraciones/${declaredOn}-${sha256.slice(0, 8)}.pdf`,
        path: storagePaths.declaration(id, sha256),
      }),
    },
  }),
};
