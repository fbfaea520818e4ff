import { hasExpired } from '@cobijo/domain/people/staff/records';
import { collections } from '@cobijo/domain/registry/collections';
import { findUserByEmail } from '../../../platform/auth/auth-users';
import { recordOfLink } from '../../../platform/auth/own-links';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { sessionEndNow, untilSignInIsValid } from '../../../platform/sessions';
import { checkInvitable } from './invite-staff';
import { addRoles } from './join-team';
import { alignClaim, dropSecondFactor } from './staff-login';

async function invitationOf(change: Change, token: string) {
  const found = await recordOfLink(change, collections.invitations, token, ({ email }) => email);
  return found && !hasExpired(found, change.at) ? found : null;
}

async function followLink(context: Context, token: string) {
  await limitRate(context, 'linksByAddress', context.address);
  return transact(context, (change) => invitationOf(change, token));
}

export const readInvitation: Operation<'readInvitation'> = {
  access: 'anyone',
  async run(context, { token }) {
    const invitation = await followLink(context, token);
    return invitation && { email: invitation.email, roles: invitation.roles };
  },
};

/** Someone else may have made the login, so its password, second factor and sessions all go. */
async function takeOverLogin(context: Context, uid: string, password: string) {
  const user = await context.auth.updateUser(uid, { password });
  await dropSecondFactor(context, uid);
  return user;
}

/** The login comes first and the role after, so a call that is cut short grants nothing. */
export const acceptInvitation: Operation<'acceptInvitation'> = {
  access: 'anyone',
  async run(context, { token, password }) {
    const email = (await followLink(context, token))?.email;
    if (!email) return null;
    const existing = await findUserByEmail(context, email);
    if (existing) await transact(context, (change) => checkInvitable(change, existing));
    const user = existing
      ? await takeOverLogin(context, existing.uid, password)
      : await context.auth.createUser({ email, password, emailVerified: true });
    const { uid } = user;
    const hasJoined = await transact({ ...context, caller: { uid } }, async (change) => {
      const invitation = await invitationOf(change, token);
      if (invitation) await addRoles(change, user, invitation.roles, { wasInvited: true });
      if (existing) change.set(collections.sessionEnds, sessionEndNow(uid, 'password'));
      return invitation !== null;
    });
    await alignClaim(context, uid);
    if (existing) await untilSignInIsValid();
    return hasJoined ? { uid, email } : null;
  },
};
