import type { EmailChange } from '@cobijo/domain/people/auth/records';
import { collections } from '@cobijo/domain/registry/collections';
import { EMAIL_CHANGE_HOURS } from '@cobijo/domain/rights/requests/deadlines';
import { invalidField } from '@cobijo/domain/shared/refusal';
import type { UserRecord } from 'firebase-admin/auth';
import { loadCaller } from '../../../core/stores/member-store';
import { uidOf } from '../../../platform/access';
import { findUser, findUserByEmail } from '../../../platform/auth/auth-users';
import { recordOfLink } from '../../../platform/auth/own-links';
import { checkRecentSignIn } from '../../../platform/auth/recent-sign-in';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { queueMail } from '../../../platform/mail/queue-mail';
import type { Operation } from '../../../platform/operation';
import { newId } from '../../../platform/random';
import { limitRate } from '../../../platform/rate-limit';
import { stored } from '../../../platform/store';
import { moveAddress } from '../members/change-email';

/** Changes nothing yet: the new address must first prove to be the member's. */
export const requestEmailChange: Operation<'requestEmailChange'> = {
  access: 'customer',
  isPersonal: true,
  async run(context, { email }) {
    const uid = uidOf(context);
    checkRecentSignIn(context);
    await limitRate(context, 'signInChangesByUser', uid);
    const owner = await findUserByEmail(context, email);
    if (owner && owner.uid !== uid) throw invalidField('email', 'El correo ya se encuentra en uso');
    await limitRate(context, 'emailChangesByEmail', email);
    await transact(context, async (change) => {
      if ((await loadCaller(change)).email === email)
        throw invalidField('email', 'Ese ya es el correo de su cuenta');
      const earlier = await change.get(collections.emailChanges.doc(uid));
      const linkHashes = earlier?.email === email ? earlier.linkHashes : [];
      const requestedAt = change.at;
      change.set(collections.emailChanges, { ...stored(uid), email, requestedAt, linkHashes });
      change.audit('email-change-requested', uid);
      await queueMail(change, newId(), email, { template: 'email-change-link', memberId: uid });
    });
    return null;
  },
};

/** A new password ends every session, and with them whatever an intruder had asked for. */
function isStale({ now }: Context, { requestedAt }: EmailChange, login: UserRecord): boolean {
  const askedAt = Date.parse(requestedAt);
  const isExpired = now().getTime() - askedAt > EMAIL_CHANGE_HOURS * 3_600_000;
  return isExpired || login.disabled || Date.parse(login.tokensValidAfterTime ?? '') > askedAt;
}

export const confirmEmailChange: Operation<'confirmEmailChange'> = {
  access: 'anyone',
  async run(context, { token }) {
    await limitRate(context, 'linksByAddress', context.address);
    const asked = await transact(context, (change) =>
      recordOfLink(change, collections.emailChanges, token, ({ email }) => email),
    );
    const login = asked && (await findUser(context, asked.id));
    if (!asked || !login) return null;
    const { id: uid, email } = asked;
    // A repeat finds the login already moved, which itself ended the sessions.
    if (login.email !== email && isStale(context, asked, login)) return null;
    await moveAddress({ ...context, caller: { uid } }, uid, { email, isVerified: true });
    return { email };
  },
};
