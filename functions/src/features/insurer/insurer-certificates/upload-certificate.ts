import { queries } from '@cobijo/domain/registry/queries';
import { uploadPath } from '@cobijo/domain/shared/files/stored-file';
import { uidOf } from '../../../platform/access';
import {
  checkedBytes,
  discardIfRefused,
  missingUpload,
} from '../../../platform/files/accept-upload';
import { deleteFile } from '../../../platform/files/bucket';
import type { Operation } from '../../../platform/operation';
import { list } from '../../../platform/store';
import { receiveCertificate } from './receive-certificate';

/** The upload is removed last, so a call cut short at any point can be repeated. */
export const uploadCertificate: Operation<'uploadCertificate'> = {
  access: 'certificates.manage',
  async run(context, delivery) {
    const { uploadId } = delivery;
    const path = uploadPath(uidOf(context), uploadId);
    const check = checkedBytes(context, 'insurerCertificate', path);
    const upload = await discardIfRefused(context, uploadId, check);
    if (!upload) {
      const [done] = await list(context, queries.certificateUploadsFrom(uploadId), 1);
      if (!done) throw missingUpload('insurerCertificate');
      return { id: done.id, outcome: done.status === 'waiting' ? 'waiting' : 'unchanged' };
    }
    const outcome = await receiveCertificate(context, delivery, upload.bytes);
    await deleteFile(context, path);
    return outcome;
  },
};
