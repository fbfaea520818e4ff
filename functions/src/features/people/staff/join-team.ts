import { describeRoles } from '@cobijo/domain/people/staff/permissions';
import { staffRolesOf, type StaffRole } from '@cobijo/domain/people/staff/records';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import type { UserRecord } from 'firebase-admin/auth';
import type { Change } from '../../../platform/change';
import { sha256 } from '../../../platform/random';
import { saveRoles } from './team-store';

export const invitationIdOf = (email: string) => sha256(email).slice(0, 28);

export const addressRefusal = (message: string) =>
  new Refusal('conflict', message, { email: message });

export const rolesHeldBy = async (change: Change, uid: string) =>
  staffRolesOf(await change.get(collections.roles.doc(uid)));

/** Refuses an existing login that must not be given a staff role. */
export async function checkMayJoin(change: Change, { uid, email = '', emailVerified }: UserRecord) {
  const grant = await change.get(collections.roles.doc(uid));
  if (grant && grant.role !== 'admin' && grant.role !== 'staff')
    throw addressRefusal(`${email} es la cuenta de un productor. Use otro correo.`);
  const member = await change.get(collections.members.doc(uid));
  // Staff could no longer pay for their policy or stop its debit.
  if (member && (member.membership.hasPaid || member.membership.inReview || member.debit))
    throw addressRefusal(`${email} es la cuenta de un titular. Use otro correo.`);
  // Anyone can register under someone else's address and wait for the role to arrive.
  if (!emailVerified) {
    throw addressRefusal(
      `${email} ya tiene una cuenta y no verificó su correo. Pídale que lo verifique, o use otro.`,
    );
  }
}

/** Adds roles to those that a login holds. Its audit entry is what names them, even after they leave. */
export async function addRoles(
  change: Change,
  user: UserRecord,
  roles: readonly StaffRole[],
  how: { wasInvited?: true } = {},
) {
  const { uid, email = '' } = user;
  const held = await rolesHeldBy(change, uid);
  const added = roles.filter((role) => !held.includes(role));
  if (added.length === 0) return;
  await checkMayJoin(change, user);
  await saveRoles(change, uid, [...held, ...added]);
  // Its link sets a password, which must not be possible once the login has a role.
  change.delete(collections.invitations.doc(invitationIdOf(email)));
  if (added.includes('owner')) change.audit('admin-granted', null, { uid, email, ...how });
  else
    change.audit('staff-roles-granted', null, { uid, email, roles: describeRoles(added), ...how });
}
