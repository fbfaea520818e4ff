import { boolean, object } from 'yup';
import type { Month } from '../../shared/calendar/days';
import { textOf, REQUIRED, id, optionalId, text } from '../../shared/schema/fields';
import type { UploadOutcome } from './records';

export const uploadCertificateSchema = () =>
  object({
    uploadId: id(),
    fileName: text(255),
    month: textOf<Month>(7)
      .required(REQUIRED)
      .matches(/^20\d\d-(?:0[1-9]|1[0-2])$/, 'Elija el mes y el año'),
    /** Shared by the files that were chosen together, which never replace one another. */
    batchId: optionalId(),
    mayReplace: boolean().typeError('Este dato no es válido').default(false),
  });

/** `heldBy` is the member that the admin saw it assigned to, so a stale screen changes nothing. */
const removeCertificateSchema = () => object({ id: id(), heldBy: optionalId() });

const assignCertificateSchema = () =>
  removeCertificateSchema().shape({
    memberId: id(),
    /** The member's present file for the month, which the admin agreed to lose. */
    replaces: optionalId(),
  });

export const insurerCertificateSchemas = {
  uploadCertificate: uploadCertificateSchema,
  assignCertificate: assignCertificateSchema,
  removeCertificate: removeCertificateSchema,
};

export interface InsurerCertificateResults {
  uploadCertificate: UploadOutcome;
  assignCertificate: null;
  removeCertificate: null;
}
