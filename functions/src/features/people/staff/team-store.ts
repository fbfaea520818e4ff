import { grantOf, may } from '@cobijo/domain/people/staff/permissions';
import {
  staffRolesOf,
  TEAM_POLICY_PATH,
  type StaffRole,
} from '@cobijo/domain/people/staff/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { Refusal } from '@cobijo/domain/shared/refusal';
import type { Change } from '../../../platform/change';
import { stored } from '../../../platform/store';

/** Stands for the address of a login that was deleted in Firebase itself. */
export const NO_LOGIN = 'cuenta eliminada';

export const notOnTeam = () => new Refusal('not-found', 'Esa persona no forma parte del equipo.');

/**
 * Everyone's role, for a change to the team. Reading them all makes such changes take turns, and
 * the caller is judged again because the change before may have been their own removal.
 */
export async function loadTeam(change: Change) {
  const grants = await change.list(queries.team());
  const { caller } = change.context;
  const own = grants.find(({ id }) => typeof caller !== 'string' && id === caller.uid);
  if (caller !== 'system' && !may(staffRolesOf(own), 'team.manage'))
    throw new Refusal('forbidden', 'Su cuenta ya no puede administrar el equipo.');
  return grants;
}

/** The one writer of a staff role, so that each carries the team's policy. */
export async function saveRoles(change: Change, uid: string, roles: readonly StaffRole[]) {
  const policy = await change.get(TEAM_POLICY_PATH);
  change.set(collections.roles, {
    ...stored(uid),
    ...grantOf(roles),
    ...(policy?.requiresSecondFactor && { needsSecondFactor: true as const }),
  });
}
