import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { stored } from '../../../platform/store';
import { findUserByEmail, hasPassword } from '../../../platform/auth/auth-users';
import { newPasswordLink } from '../../../platform/auth/firebase-auth-links';

/** Makes an admin. A new address gets a login with no password, and a link to choose one. */
export const grantAdmin: Operation<'grantAdmin'> = {
  access: 'system',
  async run(context, { email }) {
    const user =
      (await findUserByEmail(context, email)) ??
      (await context.auth.createUser({ email, emailVerified: true }));
    await transact(context, async (change) => {
      const grant = await change.get(collections.roles.doc(user.uid));
      if (grant?.role === 'admin') return;
      if (grant)
        throw new Refusal('conflict', `${email} es la cuenta de un productor. Use otro correo.`);
      const member = await change.get(collections.members.doc(user.uid));
      // An admin could no longer pay for their policy or stop its debit.
      if (member && (member.membership.hasPaid || member.membership.inReview || member.debit)) {
        throw new Refusal('conflict', `${email} es la cuenta de un titular. Use otro correo.`);
      }
      // Anyone can register under someone else's address and wait for the role to arrive.
      if (!user.emailVerified) {
        throw new Refusal(
          'conflict',
          `${email} ya tiene una cuenta y no verificó su correo. Pídale que lo verifique, o use otro.`,
        );
      }
      change.set(collections.roles, { ...stored(user.uid), role: 'admin' });
      change.audit('admin-granted', null, { uid: user.uid, email });
    });
    return {
      uid: user.uid,
      passwordLink: hasPassword(user) ? null : await newPasswordLink(context, email),
    };
  },
};
