import { queueMail } from '../../../platform/mail/queue-mail';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { newId } from '../../../platform/random';
import { limitRate } from '../../../platform/rate-limit';
import { findUserByEmail } from '../../../platform/auth/auth-users';
import { memberWithoutLogin, restoreLogin } from '../../../platform/auth/restore-login';

/** For any login. The answer and the limits are the same whether or not the address has one. */
export const requestPasswordReset: Operation<'requestPasswordReset'> = {
  access: 'anyone',
  async run(context, { email }) {
    await limitRate(context, 'passwordResetsByAddress', context.address);
    await limitRate(context, 'passwordResetsByEmail', email);
    const stranded = await memberWithoutLogin(context, email);
    if (stranded) await restoreLogin(context, stranded);
    const user = await findUserByEmail(context, email);
    if (!user || user.disabled) return null;
    await transact(context, (change) =>
      queueMail(change, newId(), email, { template: 'password-reset', uid: user.uid }),
    );
    return null;
  },
};
