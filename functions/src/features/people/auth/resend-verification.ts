import { queueMail } from '../../../platform/mail/queue-mail';
import { loadCaller } from '../../../core/stores/member-store';
import { uidOf } from '../../../platform/access';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { newId } from '../../../platform/random';
import { limitRate } from '../../../platform/rate-limit';
import { findUser } from '../../../platform/auth/auth-users';

export const resendVerification: Operation<'resendVerification'> = {
  access: 'customer',
  isPersonal: true,
  async run(context) {
    const uid = uidOf(context);
    await limitRate(context, 'verificationsByUser', uid);
    if ((await findUser(context, uid))?.emailVerified) return null;
    await transact(context, async (change) => {
      const { email } = await loadCaller(change);
      await queueMail(change, newId(), email, { template: 'verify-address', memberId: uid });
    });
    return null;
  },
};
