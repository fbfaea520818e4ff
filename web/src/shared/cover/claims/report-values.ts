import { CLAIM_TYPES } from '@cobijo/domain/cover/claims/claim-types';
import type { Activity } from '@cobijo/domain/cover/claims/labels';
import { claimSchemas } from '@cobijo/domain/cover/claims/operations';
import type { ClaimBenefit } from '@cobijo/domain/cover/claims/records';
import { isLateNotice } from '@cobijo/domain/cover/claims/clocks';
import { HOLDER } from '@cobijo/domain/people/members/relative';
import { readDay, type Day } from '@cobijo/domain/shared/calendar/days';
import type { ReportStart } from './report-draft';

const MAX_ID_LENGTH = 128;

export const valuesFrom = (start: ReportStart, hasFamily: boolean) => ({
  draftId: crypto.randomUUID() as string,
  // A newborn's stay is reported under the mother, who is as likely to be the partner.
  personId: hasFamily && start.benefit === 'newborn' ? '' : (HOLDER as string),
  eventOn: '',
  dischargedOn: '',
  fractureSite: '',
  bornOn: '',
  babies: '1',
  activities: [] as Activity[],
  replacesFrom: '',
  studyCode: '',
  description: '',
  lateReason: '',
  ...start,
});

export type ReportValues = ReturnType<typeof valuesFrom>;
export type Question = keyof (typeof CLAIM_TYPES)[ClaimBenefit]['asks'];

export const questionsOf = (benefit: ClaimBenefit) =>
  Object.entries(CLAIM_TYPES[benefit].asks) as [Question, label: string][];

const isLate = ({ eventOn }: ReportValues, today: Day) =>
  readDay(eventOn).ok && isLateNotice(eventOn, today);

/** Only what the form shows. What was typed for another benefit is neither checked nor sent. */
export function askedIn(values: ReportValues, today: Day) {
  const { draftId, benefit, eventOn, personId } = values;
  return {
    ...Object.fromEntries(questionsOf(benefit).map(([name]) => [name, values[name]])),
    ...(isLate(values, today) && { lateReason: values.lateReason }),
    benefit,
    // After a lost answer, the same event is a repeat and a different one is a new report.
    requestId: [draftId, eventOn, benefit, personId].join('-').slice(0, MAX_ID_LENGTH),
  };
}

export const reportSchema = (today: Day) => claimSchemas.reportClaim(today);
