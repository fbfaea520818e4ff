import { Refusal } from '@cobijo/domain/shared/refusal';
import { uidOf } from '../../../platform/access';
import { hasAccount } from '../../../platform/auth/has-account';
import { markAsUploader } from '../../../platform/auth/mark-as-uploader';
import type { Operation } from '../../../platform/operation';

/** For a member or staff whose uid Auth chose, which Storage's rules cannot tell from a stranger's. */
export const allowUploads: Operation<'allowUploads'> = {
  access: 'anyone',
  async run(context) {
    const uid = uidOf(context);
    if (!(await hasAccount(context, uid)))
      throw new Refusal('forbidden', 'Complete sus datos antes de subir un archivo.');
    await markAsUploader(context, await context.auth.getUser(uid));
    return null;
  },
};
