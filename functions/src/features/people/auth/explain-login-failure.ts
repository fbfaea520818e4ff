import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { findUserByEmail } from '../../../platform/auth/auth-users';
import { memberWithoutLogin } from '../../../platform/auth/restore-login';

/** Auth hides whether the e-mail or the password was wrong. This tells, a few times only. */
export const explainLoginFailure: Operation<'explainLoginFailure'> = {
  access: 'anyone',
  async run(context, { email }) {
    if (context.settings.neutralLoginErrors) return { cause: 'unknown' };
    await limitRate(context, 'loginChecksByAddress', context.address);
    await limitRate(context, 'loginChecksByEmail', email);
    const account =
      (await findUserByEmail(context, email)) ?? (await memberWithoutLogin(context, email));
    return { cause: account ? 'password' : 'email' };
  },
};
