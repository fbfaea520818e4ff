import { may } from '@cobijo/domain/people/staff/permissions';
import { staffRolesOf, type RoleGrant } from '@cobijo/domain/people/staff/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { invalidField } from '@cobijo/domain/shared/refusal';
import type { StaffName } from '@cobijo/domain/support/notes/records';
import { findUser } from '../../../platform/auth/auth-users';
import type { Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import type { Operation } from '../../../platform/operation';
import { list } from '../../../platform/store';

const MOST_LISTED = 500;

async function assigneeOf(context: Context, grant: RoleGrant | null): Promise<StaffName | null> {
  if (!grant || !may(staffRolesOf(grant), 'notes.write')) return null;
  const user = await findUser(context, grant.id);
  return user?.email && !user.disabled ? { id: user.uid, email: user.email } : null;
}

/** Reads the role in the transaction, so that a removal made this instant cannot miss the follow-up. */
export async function loadAssignee(change: Change, uid: string): Promise<StaffName> {
  const assignee = await assigneeOf(change.context, await change.get(collections.roles.doc(uid)));
  if (!assignee) throw invalidField('assigneeId', 'Esa persona ya no forma parte del equipo');
  return assignee;
}

/** An operation and not a listener, because only Auth knows each person's address. */
export const listAssignees: Operation<'listAssignees'> = {
  access: 'notes.write',
  async run(context) {
    const grants = await list(context, queries.team(), MOST_LISTED);
    const found = await Promise.all(grants.map((grant) => assigneeOf(context, grant)));
    return found.filter((each) => each !== null).sort((a, b) => a.email.localeCompare(b.email));
  },
};
