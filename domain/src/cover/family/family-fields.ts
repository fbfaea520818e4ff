import type { FamilyFields } from '../../people/members/relative';
import type { Day } from '../../shared/calendar/days';
import { awaitingApproval, relativesIn, type Household } from './family-cover';

export const familyFieldsOf = (household: Household, today: Day): FamilyFields => ({
  familyWaitingSince: awaitingApproval(household, today)[0]?.requestedAt ?? null,
  familyCuils: relativesIn(household, today, ['covered', 'suspended']).map(({ cuil }) => cuil),
});
