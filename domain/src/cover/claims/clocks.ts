// Each function gives the last day that is still in time.
import { CLAIM, CLAIM_NOTICE_DAYS } from '../../catalogue/policy';
import { addDays, earliest, type Day } from '../../shared/calendar/days';
import type { Claim } from './records';

const noticeDue = (eventOn: Day) => addDays(eventOn, CLAIM_NOTICE_DAYS);

export const isLateNotice = (eventOn: Day, reportedOn: Day) => reportedOn > noticeDue(eventOn);

export const firstDecisionDue = (reportedOn: Day) => addDays(reportedOn, CLAIM.decisionDays);

/** However often proof is asked for, the extensions add up to the policy's figure at most. */
export const extendedDecisionDue = (
  { reportedOn, decisionDue }: Pick<Claim, 'reportedOn' | 'decisionDue'>,
  days: number = CLAIM.proofExtensionDays,
) =>
  earliest(
    addDays(decisionDue, days),
    addDays(firstDecisionDue(reportedOn), CLAIM.proofExtensionDays),
  );

export const payoutDueFrom = (day: Day) => addDays(day, CLAIM.payoutDays);

/** For the first amount: counted from the report, or from the last proof asked for that arrived. */
export const paymentDue = ({
  reportedOn,
  proofRequests,
}: Pick<Claim, 'reportedOn' | 'proofRequests'>) =>
  payoutDueFrom(proofRequests.findLast(({ arrivedOn }) => arrivedOn)?.arrivedOn ?? reportedOn);

/** The policy sets no term for it, so staff aim for that of a decision. Silence decides nothing here. */
export const secondLookDue = (askedOn: Day) => addDays(askedOn, CLAIM.decisionDays);
