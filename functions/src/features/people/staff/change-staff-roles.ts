import { describeRoles, may } from '@cobijo/domain/people/staff/permissions';
import { staffRolesOf, type StaffRole } from '@cobijo/domain/people/staff/records';
import { leavesNoOwner } from '@cobijo/domain/people/staff/team';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { moveHealthFacts } from '../../../core/stores/move-health-facts';
import { findUser } from '../../../platform/auth/auth-users';
import { transact, type Change } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { sessionEndNow } from '../../../platform/sessions';
import { dropInvitation } from './invite-staff';
import { releaseWork } from './release-work';
import { alignClaim, dropSecondFactor } from './staff-login';
import { loadTeam, NO_LOGIN, notOnTeam, saveRoles } from './team-store';

/** Makes way for someone to hold only `roles`. Gives those that they hold now, if they are staff. */
async function prepareToHold(change: Change, uid: string, roles: StaffRole[]) {
  const grants = await loadTeam(change);
  const team = grants.map((grant) => ({ uid: grant.id, roles: staffRolesOf(grant) }));
  const held = team.find((each) => each.uid === uid)?.roles;
  if (!held || !may(held, 'team.manage') || may(roles, 'team.manage')) return held;
  if (leavesNoOwner(team, uid, roles)) {
    throw new Refusal(
      'conflict',
      'Es la única persona con el rol Dirección. Déselo antes a otra persona del equipo.',
    );
  }
  // Or an owner could leave themselves a way back in.
  for (const { invitedBy, email } of await change.list(queries.invitations()))
    if (invitedBy === uid) dropInvitation(change, email);
  return held;
}

export const changeStaffRoles: Operation<'changeStaffRoles'> = {
  access: 'team.manage',
  async run(context, { uid, roles }) {
    if (!roles.includes('owner')) await moveHealthFacts(context);
    const email = (await findUser(context, uid))?.email ?? NO_LOGIN;
    return transact(context, async (change) => {
      const held = await prepareToHold(change, uid, roles);
      if (!held) throw notOnTeam();
      const names = { roles: describeRoles(roles), previousRoles: describeRoles(held) };
      if (names.roles === names.previousRoles) return null;
      await saveRoles(change, uid, roles);
      await releaseWork(change, uid);
      change.audit('staff-roles-changed', null, { uid, email, ...names });
      return null;
    });
  },
};

/** The login stays, with no role, so that someone who returns is one person in the audit log. */
export const removeStaff: Operation<'removeStaff'> = {
  access: 'team.manage',
  async run(context, { uid }) {
    const user = await findUser(context, uid);
    const wasRemoved = await transact(context, async (change) => {
      const held = await prepareToHold(change, uid, []);
      if (!held) return false;
      change.delete(collections.roles.doc(uid));
      await releaseWork(change, uid);
      change.set(collections.sessionEnds, sessionEndNow(uid, 'left-team'));
      const email = user?.email ?? NO_LOGIN;
      change.audit('staff-removed', null, { uid, email, previousRoles: describeRoles(held) });
      return true;
    });
    if (wasRemoved && user) await dropSecondFactor(context, uid);
    await alignClaim(context, uid);
    return null;
  },
};
