import type { PlanId } from '../../catalogue/plans';
import type { Day, Month } from '../../shared/calendar/days';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';

/** `users/{uid}/certificates/{month}`. Its PDF is rendered on the first download. */
export interface Certificate extends Stored {
  month: Month;
  issuedOn: Day;
  termId: number;
  policyNumber: string;
  planId: PlanId;
  enteredOn: Day | null;
  chargeDate: Day;
}

export const certificateCollections = {
  certificates: (memberId: string) => collection<Certificate>(`users/${memberId}/certificates`),
};
