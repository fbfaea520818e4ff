import type { Instant, Month } from '../../shared/calendar/days';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';

export interface CertificateHolder {
  id: string;
  name: string;
  cuil: string;
}

/** Why a file waits for an admin. */
export type WaitCause =
  /** Its name identifies nobody, and it has no text that we can read. */
  | 'unreadable'
  | 'nobody'
  | 'several'
  /** A number that may be a member's DNI, and may be something else. */
  | 'doubtful'
  | 'uncovered'
  /** It was its member's, who then began a new policy in that month. */
  | 'earlier-policy'
  /** Its member already has another file for the month. */
  | 'second';

export type Placement =
  | { status: 'assigned'; holder: CertificateHolder }
  | { status: 'waiting'; cause: WaitCause; candidates: CertificateHolder[] };

export interface UploadedFile extends Stored {
  month: Month;
  /** As it was on the admin's computer. Only admins see it. */
  fileName: string;
  sha256: string;
  /** Names its bytes in Storage. No two records share one. */
  fileId: string;
  /** The latest delivery of this file, by which a repeated call finds it. */
  uploadId: string;
  batchId: string | null;
  uploadedAt: Instant;
}

/** `certificateUploads/{id}`: one of the insurer's PDFs. Its id comes from month, name and bytes. */
export type CertificateUpload = UploadedFile & Placement;

export const holderIdOf = (upload: CertificateUpload) =>
  upload.status === 'assigned' ? upload.holder.id : undefined;

export interface UploadOutcome {
  id: string;
  /** `unchanged` when its member already had these very bytes for the month. */
  outcome: 'assigned' | 'replaced' | 'unchanged' | 'waiting';
}

export const insurerCertificateCollections = {
  certificateUploads: collection<CertificateUpload>('certificateUploads'),
};
