import { storagePaths } from '../../shared/files/storage-paths';
import {
  DELETE,
  personalData,
  withField,
  type Person,
  type Revision,
} from '../../shared/personal-data/declaration';
import { insurerCertificateCollections, type CertificateUpload } from './records';

const { certificateUploads } = insurerCertificateCollections;

const isTheirs = (upload: CertificateUpload, { id }: Person) =>
  upload.status === 'assigned'
    ? upload.holder.id === id
    : upload.candidates.some((candidate) => candidate.id === id);

/** A file that is known to be the member's goes. One that may be another's only forgets them. */
function erase(upload: CertificateUpload, { id }: Person): Revision<CertificateUpload> {
  if (
    upload.status === 'assigned' ||
    ['second', 'uncovered', 'earlier-policy'].includes(upload.cause)
  )
    return DELETE;
  const candidates = upload.candidates.filter((candidate) => candidate.id !== id);
  return { candidates, cause: candidates.length > 0 ? upload.cause : 'nobody' };
}

export const insurerCertificatePersonalData = {
  certificateUploads: personalData<CertificateUpload>(
    {
      find: ({ id }) => [
        withField(certificateUploads, 'holder.id', id),
        withField(certificateUploads, 'status', 'waiting'),
      ],
      only: isTheirs,
      erase,
      ownFile: ({ fileId }) => storagePaths.insurerCertificate(fileId),
      download: {
        key: 'insurerCertificates',
        title: 'Certificados de la aseguradora',
        // The file's name and the other candidates may be someone else's data.
        contents: ({ month, status, uploadedAt }) => ({ month, status, uploadedAt }),
        dateOf: ({ uploadedAt }) => uploadedAt,
      },
    },
    {
      leftAloneBecause:
        "A waiting file that may be another member's keeps its name and its bytes until an admin decides.",
    },
  ),
};
