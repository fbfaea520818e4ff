import type { Colleague, Invited } from '@cobijo/domain/people/staff/operations';
import {
  staffRolesOf,
  hasExpired,
  TEAM_POLICY_PATH,
  type RoleGrant,
} from '@cobijo/domain/people/staff/records';
import { queries } from '@cobijo/domain/registry/queries';
import { phoneEnding } from '@cobijo/domain/shared/identifiers/phone';
import type { PhoneMultiFactorInfo } from 'firebase-admin/auth';
import { findUser } from '../../../platform/auth/auth-users';
import type { Context } from '../../../platform/context';
import type { Operation } from '../../../platform/operation';
import { list, read } from '../../../platform/store';

const MOST_LISTED = 500;

async function colleagueOf(context: Context, grant: RoleGrant): Promise<Colleague> {
  const user = await findUser(context, grant.id);
  const lastSignIn = user?.metadata.lastSignInTime;
  const factor = user?.multiFactor?.enrolledFactors[0] as Partial<PhoneMultiFactorInfo> | undefined;
  return {
    uid: grant.id,
    email: user?.email ?? null,
    roles: staffRolesOf(grant),
    lastSignInAt: lastSignIn ? new Date(lastSignIn).toISOString() : null,
    phoneEnding: factor?.phoneNumber ? phoneEnding(factor.phoneNumber) : null,
  };
}

const byEmail = (a: Colleague | Invited, b: Colleague | Invited) =>
  (a.email ?? '').localeCompare(b.email ?? '');

/** An operation and not a listener, because only Auth knows each person's address and sign-ins. */
export const listTeam: Operation<'listTeam'> = {
  access: 'team.manage',
  async run(context) {
    const [grants, invitations, policy] = await Promise.all([
      list(context, queries.team(), MOST_LISTED),
      list(context, queries.invitations(), MOST_LISTED),
      read(context, TEAM_POLICY_PATH),
    ]);
    const colleagues = await Promise.all(grants.map((grant) => colleagueOf(context, grant)));
    const now = context.now().toISOString();
    const invited = invitations.map((invitation) => {
      const { email, roles, validUntil } = invitation;
      return { email, roles, validUntil, hasExpired: hasExpired(invitation, now) };
    });
    return {
      colleagues: colleagues.sort(byEmail),
      invited: invited.sort(byEmail),
      requiresSecondFactor: policy?.requiresSecondFactor ?? false,
    };
  },
};
