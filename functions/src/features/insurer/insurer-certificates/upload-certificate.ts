import { queries } from '@cobijo/domain/registry/queries';
import { uploadPath } from '@cobijo/domain/shared/files/stored-file';
import { uidOf } from '../../../platform/access';
import { missingUpload, withUpload } from '../../../platform/files/accept-upload';
import { deleteFile } from '../../../platform/files/bucket';
import type { Operation } from '../../../platform/operation';
import { list } from '../../../platform/store';
import { receiveCertificate } from './receive-certificate';

/** The upload is removed last, so a call cut short at any point can be repeated. */
export const uploadCertificate: Operation<'uploadCertificate'> = {
  access: 'certificates.manage',
  async run(context, delivery) {
    const { uploadId } = delivery;
    const outcome = await withUpload(context, 'insurerCertificate', uploadId, (bytes) =>
      receiveCertificate(context, delivery, bytes),
    );
    if (!outcome) {
      const [done] = await list(context, queries.certificateUploadsFrom(uploadId), 1);
      if (!done) throw missingUpload('insurerCertificate');
      return { id: done.id, outcome: done.status === 'waiting' ? 'waiting' : 'unchanged' };
    }
    await deleteFile(context, uploadPath(uidOf(context), uploadId));
    return outcome;
  },
};
