import type { Relative } from '../../people/members/relative';
import { addMonths, latest, type Day } from '../../shared/calendar/days';
import { ageEndOf, type Household } from '../family/family-cover';
import type { RelativeHealth } from './records';
import { withHealth } from './with-health';

/** Longer than grace, suspension and the age notice together. */
const MONTHS_AHEAD = 5;

/** Whether a relative carries facts that belong in `familyHealth`, as those of release 1.0.0 do. */
export const carriesHealth = (relative: Relative) =>
  relative.isTotallyDisabled !== undefined || relative.rejectionReason !== undefined;

/**
 * Whether the policy, as paid so far, could run past an exempt child's age limit. Until then the
 * child is stored like any other. Only a payment takes cover further, and it saves the member, so
 * the child's cover never waits for a job.
 */
function staysPastLimit(relative: Relative, { membership }: Household, today: Day): boolean {
  const limit = ageEndOf({ ...relative, isTotallyDisabled: false });
  if (!limit || !relative.isTotallyDisabled || !relative.enteredOn) return false;
  if (relative.endsOn && relative.endsOn <= limit) return false;
  return limit <= addMonths(latest(today, membership.term?.chargeDate ?? today), MONTHS_AHEAD);
}

/** Splits a family into what all staff may read and its health facts. */
export function separateHealth(
  household: Household,
  stored: RelativeHealth[] | undefined,
  today: Day,
): { family: Relative[]; health: RelativeHealth[] } {
  const health: RelativeHealth[] = [];
  const family = withHealth(household, stored).family.map((relative) => {
    // With the facts lost, guessing them could take a child's cover away.
    if (!carriesHealth(relative)) return relative;
    const { isTotallyDisabled = false, rejectionReason = null, ...open } = relative;
    health.push({ relativeId: relative.id, isTotallyDisabled, rejectionReason });
    delete open.staysPastAgeLimit;
    return staysPastLimit(relative, household, today)
      ? { ...open, staysPastAgeLimit: true as const }
      : open;
  });
  return { family, health };
}
