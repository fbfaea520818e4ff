import { moveHealthFacts } from '../../../core/stores/move-health-facts';
import { findUserByEmail, hasPassword } from '../../../platform/auth/auth-users';
import { newPasswordLink } from '../../../platform/auth/firebase-auth-links';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { addRoles } from './join-team';
import { alignClaim } from './staff-login';

/** Makes an owner, unless other roles are named. A new address gets a link to choose a password. */
export const grantAdmin: Operation<'grantAdmin'> = {
  access: 'system',
  async run(context, { email, roles = ['owner' as const] }) {
    if (!roles.includes('owner')) await moveHealthFacts(context);
    const user =
      (await findUserByEmail(context, email)) ??
      (await context.auth.createUser({ email, emailVerified: true }));
    await transact(context, (change) => addRoles(change, user, roles));
    await alignClaim(context, user.uid);
    return {
      uid: user.uid,
      passwordLink: hasPassword(user) ? null : await newPasswordLink(context, email),
    };
  },
};
