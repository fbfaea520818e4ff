import { collections } from '@cobijo/domain/registry/collections';
import { loadCaller } from '../../../core/stores/member-store';
import { uidOf } from '../../../platform/access';
import { checkRecentSignIn } from '../../../platform/auth/recent-sign-in';
import { transact } from '../../../platform/change';
import { queueMail } from '../../../platform/mail/queue-mail';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { sessionEndNow, untilSignInIsValid } from '../../../platform/sessions';

/** Done here and not in the browser, so that it is audited and the member is told. */
export const changePassword: Operation<'changePassword'> = {
  access: 'customer',
  isPersonal: true,
  async run(context, { password }) {
    const uid = uidOf(context);
    checkRecentSignIn(context);
    await limitRate(context, 'signInChangesByUser', uid);
    await transact(context, loadCaller);
    await context.auth.updateUser(uid, { password });
    await context.auth.revokeRefreshTokens(uid);
    await transact(context, async (change) => {
      const { email } = await loadCaller(change);
      change.set(collections.sessionEnds, sessionEndNow(uid, 'password'));
      change.delete(collections.emailChanges.doc(uid));
      change.audit('password-changed', uid);
      const minute = change.at.slice(0, 16).replace(':', '');
      await queueMail(change, `${uid}-${minute}`, email, {
        template: 'password-changed',
        memberId: uid,
      });
    });
    await untilSignInIsValid();
    return null;
  },
};
