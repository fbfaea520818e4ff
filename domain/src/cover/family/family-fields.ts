import type { Day, Instant } from '../../shared/calendar/days';
import { awaitingApproval, relativesIn, type Household } from './family-cover';

/** Derived on saving a member, for queries. */
export interface FamilyFields {
  /** When the oldest request that an admin can decide on was made. */
  familyWaitingSince: Instant | null;
  /** To find the policy that already insures a person. */
  familyCuils: string[];
}

export const familyFieldsOf = (household: Household, today: Day): FamilyFields => ({
  familyWaitingSince: awaitingApproval(household, today)[0]?.requestedAt ?? null,
  familyCuils: relativesIn(household, today, ['covered', 'suspended']).map(({ cuil }) => cuil),
});
