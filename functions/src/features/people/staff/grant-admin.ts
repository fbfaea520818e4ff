import { hasPassword } from '../../../platform/auth/auth-users';
import { newPasswordLink } from '../../../platform/auth/firebase-auth-links';
import type { Operation } from '../../../platform/operation';
import { grantStaffRoles } from './grant-staff-roles';

/** Makes an owner, unless other roles are named. A new address gets a link to choose a password. */
export const grantAdmin: Operation<'grantAdmin'> = {
  access: 'system',
  async run(context, { email, roles }) {
    const user = await grantStaffRoles(context, email, roles ?? ['owner']);
    return {
      uid: user.uid,
      passwordLink: hasPassword(user) ? null : await newPasswordLink(context, email),
    };
  },
};
