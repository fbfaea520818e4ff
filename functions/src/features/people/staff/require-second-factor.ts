import {
  staffRolesOf,
  TEAM_POLICY_ID,
  TEAM_POLICY_PATH,
  teamPolicies,
} from '@cobijo/domain/people/staff/records';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import type { Operation } from '../../../platform/operation';
import { stored } from '../../../platform/store';
import { alignClaim, setClaim } from './staff-login';
import { loadTeam, saveRoles } from './team-store';

async function savePolicy(change: Change, requiresSecondFactor: boolean) {
  const team = await loadTeam(change);
  const wasRequired = (await change.get(TEAM_POLICY_PATH))?.requiresSecondFactor ?? false;
  change.set(teamPolicies, { ...stored(TEAM_POLICY_ID), requiresSecondFactor });
  for (const grant of team) await saveRoles(change, grant.id, staffRolesOf(grant));
  if (wasRequired !== requiresSecondFactor)
    change.audit(requiresSecondFactor ? 'second-factor-required' : 'second-factor-optional', null);
  return team;
}

export async function setPolicy(context: Context, isRequired: boolean) {
  let team = await transact(context, loadTeam);
  try {
    // The claims go first, since an open page renews its token as soon as its role changes.
    await Promise.all(team.map(({ id }) => setClaim(context, id, isRequired)));
    team = await transact(context, (change) => savePolicy(change, isRequired));
  } finally {
    await Promise.all(team.map(({ id }) => alignClaim(context, id)));
  }
}

/** Only a session that gave a code may require one, which shows that codes do arrive. */
export const requireSecondFactor: Operation<'requireSecondFactor'> = {
  access: 'team.manage',
  async run(context, { isRequired }) {
    const { caller } = context;
    if (isRequired && typeof caller !== 'string' && !caller.hasSecondFactor) {
      throw new Refusal(
        'conflict',
        'Antes de exigirla, active su propia verificación en dos pasos en Mi acceso e ingrese con ella.',
      );
    }
    await setPolicy(context, isRequired);
    return null;
  },
};
