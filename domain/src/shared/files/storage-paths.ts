import type { Month } from '../calendar/days';

/** Only the server reads these. A name holds its content's hash, so a file is never overwritten. */
export const storagePaths = {
  declaration: (memberId: string, sha256: string) => `declarations/${memberId}/${sha256}`,
  evidence: (memberId: string, sha256: string) => `evidence/${memberId}/${sha256}`,
  receipt: (memberId: string, sha256: string) => `receipts/${memberId}/${sha256}`,
  claimDocument: (memberId: string, sha256: string) => `claims/${memberId}/${sha256}`,
  /** An old client's declaration, until its ticket is claimed. */
  unclaimed: (uploadId: string) => `unclaimed/${uploadId}`,
  /** Named at random, so that deleting one never touches another with the same bytes. */
  insurerCertificate: (fileId: string) => `insurer-certificates/${fileId}`,
  exports: 'exports/',
  exportPiece: (exportId: string, sha256: string) => `exports/${exportId}/${sha256}`,
  certificatesOf: (memberId: string) => `certificates/${memberId}/`,
  certificate: (memberId: string, month: Month, printedHash = '') =>
    `certificates/${memberId}/${month}/${printedHash}`,
};
