import { collections } from '@cobijo/domain/registry/collections';
import { invalidField } from '@cobijo/domain/shared/refusal';
import { callAuthAsBrowser } from '../../../platform/auth/call-as-browser';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { sessionEndNow, untilSignInIsValid } from '../../../platform/sessions';

const DEAD_LINK = /^(EXPIRED_OOB_CODE|INVALID_OOB_CODE|EMAIL_NOT_FOUND|USER_DISABLED)/;
const WEAK_PASSWORD = /^(WEAK_PASSWORD|PASSWORD_DOES_NOT_MEET_REQUIREMENTS)/;

/** Gives the address whose password was set, or null when Auth no longer takes the link. */
async function redeemLink(context: Context, oobCode: string, newPassword: string) {
  const response = await callAuthAsBrowser(context, 'resetPassword', { oobCode, newPassword });
  const { email, error } = (await response.json()) as {
    email?: string;
    error?: { message?: string };
  };
  if (response.ok && email) return email;
  const cause = error?.message ?? '';
  if (DEAD_LINK.test(cause)) return null;
  if (WEAK_PASSWORD.test(cause)) throw invalidField('password', 'Elija una contraseña más segura');
  throw new Error(`Auth answered ${response.status} ${cause}`);
}

/** For any login. Done here and not in the browser, so that its sessions end at once. */
export const resetPassword: Operation<'resetPassword'> = {
  access: 'anyone',
  async run(context, { token, password }) {
    await limitRate(context, 'linksByAddress', context.address);
    const email = token && (await redeemLink(context, token, password));
    if (!email) return null;
    const { uid } = await context.auth.getUserByEmail(email);
    await transact(context, (change) => {
      change.set(collections.sessionEnds, sessionEndNow(uid, 'password'));
      change.delete(collections.emailChanges.doc(uid));
      return Promise.resolve();
    });
    await untilSignInIsValid();
    return { email };
  },
};
