import { mayUpload } from '@cobijo/domain/people/auth/own-login';
import type { RoleGrant } from '@cobijo/domain/people/staff/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { findUser } from '../platform/auth/auth-users';
import { markAsUploader } from '../platform/auth/mark-as-uploader';
import type { Check } from './review';

/** A migration. Admins of release 1.0.0 got their role before the claim to upload existed. */
export const checkStaffLogins: Check<RoleGrant> = {
  from: collections.roles,
  only: queries.team(),
  async inspect(review, { id }) {
    const { context } = review.change;
    const user = await findUser(context, id);
    if (!user || mayUpload(id, user.customClaims)) return;
    review.expectOfLogin(collections.roles.doc(id), 'its login lacks the claim to upload', () =>
      markAsUploader(context, user),
    );
  },
};
