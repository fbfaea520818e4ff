import { describeRoles, inRoleOrder } from '@cobijo/domain/people/staff/permissions';
import { hasExpired, INVITATION_DAYS } from '@cobijo/domain/people/staff/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { UserRecord } from 'firebase-admin/auth';
import { moveHealthFacts } from '../../../core/stores/move-health-facts';
import { findUserByEmail } from '../../../platform/auth/auth-users';
import { transact, type Change } from '../../../platform/change';
import { actorIdOf } from '../../../platform/context';
import { queueMail } from '../../../platform/mail/queue-mail';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { stored } from '../../../platform/store';
import { addressRefusal, checkMayJoin, invitationIdOf, rolesHeldBy } from './join-team';
import { loadTeam } from './team-store';

const VALID_MS = INVITATION_DAYS * 86_400_000;

export async function checkInvitable(change: Change, user: UserRecord): Promise<void> {
  const { email = '' } = user;
  if ((await rolesHeldBy(change, user.uid)).length > 0)
    throw addressRefusal(`${email} ya forma parte del equipo.`);
  if (user.disabled)
    throw addressRefusal(`La cuenta de ${email} está deshabilitada. Use otro correo.`);
  await checkMayJoin(change, user);
}

/** Inviting an address again replaces its roles, renews its time and sends another link. */
export const inviteStaff: Operation<'inviteStaff'> = {
  access: 'team.manage',
  async run(context, { requestId, email, roles }) {
    await limitRate(context, 'invitationsByEmail', email);
    if (!roles.includes('owner')) await moveHealthFacts(context);
    const user = await findUserByEmail(context, email);
    const id = invitationIdOf(email);
    return transact(context, async (change) => {
      await loadTeam(change);
      const earlier = await change.get(collections.invitations.doc(id));
      if (earlier?.requestId === requestId) return null;
      if (user) await checkInvitable(change, user);
      change.set(collections.invitations, {
        ...stored(id),
        email,
        roles: inRoleOrder(roles),
        invitedBy: actorIdOf(context),
        requestId,
        validUntil: new Date(Date.parse(change.at) + VALID_MS).toISOString(),
        // A link that has expired stays dead.
        linkHashes: earlier && !hasExpired(earlier, change.at) ? earlier.linkHashes : [],
      });
      change.audit('staff-invited', null, { email, roles: describeRoles(roles) });
      await queueMail(change, requestId, email, { template: 'staff-invitation', invitationId: id });
      return null;
    });
  },
};

export function dropInvitation(change: Change, email: string): void {
  change.delete(collections.invitations.doc(invitationIdOf(email)));
  change.audit('staff-invitation-withdrawn', null, { email });
}

export const withdrawInvitation: Operation<'withdrawInvitation'> = {
  access: 'team.manage',
  async run(context, { email }) {
    const user = await findUserByEmail(context, email);
    return transact(context, async (change) => {
      if (await change.get(collections.invitations.doc(invitationIdOf(email))))
        dropInvitation(change, email);
      else if (user && (await rolesHeldBy(change, user.uid)).length > 0)
        throw addressRefusal(
          `${email} ya aceptó la invitación. Puede quitarle el acceso en la lista del equipo.`,
        );
      return null;
    });
  },
};
