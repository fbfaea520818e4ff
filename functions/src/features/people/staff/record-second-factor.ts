import { queries } from '@cobijo/domain/registry/queries';
import { uidOf } from '../../../platform/access';
import { findUser } from '../../../platform/auth/auth-users';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';

/** A browser enrols with Auth directly. This puts it in the audit log, and on the owner's open page. */
export const recordSecondFactor: Operation<'recordSecondFactor'> = {
  access: 'members.read',
  async run(context) {
    const factors = (await findUser(context, uidOf(context)))?.multiFactor?.enrolledFactors ?? [];
    return transact(context, async (change) => {
      for (const { uid: factorId } of factors) {
        const recorded = await change.list(queries.auditOfFactor(factorId));
        if (recorded.length === 0) change.audit('second-factor-enrolled', null, { factorId });
      }
      return null;
    });
  },
};
