import { storagePaths } from '../../shared/files/storage-paths';
import { allOf, DELETE, personalData } from '../../shared/personal-data/declaration';
import { certificateCollections, type Certificate } from './records';

export const certificatePersonalData = {
  certificates: personalData<Certificate>({
    find: ({ id }) => [allOf(certificateCollections.certificates(id))],
    erase: DELETE,
    folders: ({ id }) => [storagePaths.certificatesOf(id)],
    download: {
      key: 'certificates',
      title: 'Certificados',
      contents: (certificate) => certificate,
      dateOf: ({ month }) => month,
    },
  }),
};
