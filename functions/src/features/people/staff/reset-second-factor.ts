import { TEAM_POLICY_PATH } from '@cobijo/domain/people/staff/records';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import type { UserRecord } from 'firebase-admin/auth';
import { findUser, findUserByEmail } from '../../../platform/auth/auth-users';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import type { Operation } from '../../../platform/operation';
import { sessionEndNow, untilSignInIsValid } from '../../../platform/sessions';
import { read } from '../../../platform/store';
import { rolesHeldBy } from './join-team';
import { setPolicy } from './require-second-factor';
import { dropSecondFactor } from './staff-login';
import { notOnTeam } from './team-store';

const isOnTeam = async (context: Context, { uid }: UserRecord) =>
  (await transact(context, (change) => rolesHeldBy(change, uid))).length > 0;

/** Their sessions end too, since the lost phone may hold one. */
async function reset(context: Context, { uid, email = '', multiFactor }: UserRecord) {
  if (!multiFactor?.enrolledFactors.length) return;
  // Recorded first: a repeat finds the factor still there and finishes, and none goes unaudited.
  await transact(context, (change) => {
    change.set(collections.sessionEnds, sessionEndNow(uid, 'second-factor'));
    change.audit('second-factor-reset', null, { uid, email });
    return Promise.resolve();
  });
  await dropSecondFactor(context, uid);
  await untilSignInIsValid();
}

export const resetSecondFactor: Operation<'resetSecondFactor'> = {
  access: 'team.manage',
  async run(context, { uid }) {
    const user = await findUser(context, uid);
    if (!user || !(await isOnTeam(context, user))) throw notOnTeam();
    await reset(context, user);
    return null;
  },
};

/** For the command, when no owner can sign in to do it. */
export const rescueStaff: Operation<'rescueStaff'> = {
  access: 'system',
  async run(context, { email, stopsRequiring }) {
    const user = await findUserByEmail(context, email);
    if (!user || !(await isOnTeam(context, user)))
      throw new Refusal('not-found', `${email} no forma parte del equipo.`);
    if (stopsRequiring) await setPolicy(context, false);
    await reset(context, user);
    const policy = await read(context, TEAM_POLICY_PATH);
    return { requiresSecondFactor: policy?.requiresSecondFactor ?? false };
  },
};
