import type { Colleague, Invited } from '@cobijo/domain/people/staff/operations';
import { staffRolesOf } from '@cobijo/domain/people/staff/permissions';
import { hasExpired, type RoleGrant } from '@cobijo/domain/people/staff/records';
import { queries } from '@cobijo/domain/registry/queries';
import { findUser } from '../../../platform/auth/auth-users';
import type { Context } from '../../../platform/context';
import type { Operation } from '../../../platform/operation';
import { list } from '../../../platform/store';

const MOST_LISTED = 500;

async function colleagueOf(context: Context, grant: RoleGrant): Promise<Colleague> {
  const user = await findUser(context, grant.id);
  const lastSignIn = user?.metadata.lastSignInTime;
  return {
    uid: grant.id,
    email: user?.email ?? null,
    roles: staffRolesOf(grant),
    lastSignInAt: lastSignIn ? new Date(lastSignIn).toISOString() : null,
  };
}

const byEmail = (a: Colleague | Invited, b: Colleague | Invited) =>
  (a.email ?? '').localeCompare(b.email ?? '');

/** An operation and not a listener, because only Auth knows each person's address and sign-ins. */
export const listTeam: Operation<'listTeam'> = {
  access: 'team.manage',
  async run(context) {
    const [grants, invitations] = await Promise.all([
      list(context, queries.team(), MOST_LISTED),
      list(context, queries.invitations(), MOST_LISTED),
    ]);
    const colleagues = await Promise.all(grants.map((grant) => colleagueOf(context, grant)));
    const now = context.now().toISOString();
    const invited = invitations.map((invitation) => {
      const { email, roles, validUntil } = invitation;
      return { email, roles, validUntil, hasExpired: hasExpired(invitation, now) };
    });
    return { colleagues: colleagues.sort(byEmail), invited: invited.sort(byEmail) };
  },
};
