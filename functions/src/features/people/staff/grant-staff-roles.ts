import { grantOf, STAFF_ROLE_LABELS, staffRolesOf } from '@cobijo/domain/people/staff/permissions';
import type { StaffRole } from '@cobijo/domain/people/staff/records';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import type { UserRecord } from 'firebase-admin/auth';
import { moveHealthFacts } from '../../../core/stores/move-health-facts';
import { findUserByEmail } from '../../../platform/auth/auth-users';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { stored } from '../../../platform/store';

/** Adds roles to those that an address holds. A new address gets a login with no password. */
export async function grantStaffRoles(
  context: Context,
  email: string,
  roles: readonly StaffRole[],
): Promise<UserRecord> {
  if (!roles.includes('owner')) await moveHealthFacts(context);
  const user =
    (await findUserByEmail(context, email)) ??
    (await context.auth.createUser({ email, emailVerified: true }));
  await transact(context, async (change) => {
    const grant = await change.get(collections.roles.doc(user.uid));
    const held = staffRolesOf(grant);
    const added = roles.filter((role) => !held.includes(role));
    if (added.length === 0) return;
    if (grant && grant.role !== 'admin' && grant.role !== 'staff')
      throw new Refusal('conflict', `${email} es la cuenta de un productor. Use otro correo.`);
    const member = await change.get(collections.members.doc(user.uid));
    // Staff could no longer pay for their policy or stop its debit.
    if (member && (member.membership.hasPaid || member.membership.inReview || member.debit)) {
      throw new Refusal('conflict', `${email} es la cuenta de un titular. Use otro correo.`);
    }
    // Anyone can register under someone else's address and wait for the role to arrive.
    if (!user.emailVerified) {
      throw new Refusal(
        'conflict',
        `${email} ya tiene una cuenta y no verificó su correo. Pídale que lo verifique, o use otro.`,
      );
    }
    const { uid } = user;
    change.set(collections.roles, { ...stored(uid), ...grant, ...grantOf([...held, ...added]) });
    if (added.includes('owner')) change.audit('admin-granted', null, { uid, email });
    else {
      const labels = added.map((role) => STAFF_ROLE_LABELS[role]).join(', ');
      change.audit('staff-roles-granted', null, { uid, email, roles: labels });
    }
  });
  return user;
}
