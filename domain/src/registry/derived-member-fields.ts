import { withAgeNotices } from '../cover/family/age-notice';
import { familyFieldsOf } from '../cover/family/family-fields';
import { signUpProgressOf } from '../cover/sign-ups/progress';
import { nextCheckDay } from '../cover/terms/reminders';
import { monthsLackingUpload } from '../insurer/insurer-certificates/months-lacking';
import { coveredSpansFrom } from '../membership/covered-spans';
import { stateOn } from '../membership/standing';
import { stepOn } from '../membership/timeline';
import { searchFieldsOf } from '../people/members/member-search';
import type { Member } from '../people/members/records';
import type { Day } from '../shared/calendar/days';
import { dueFrom } from '../shared/storage/due-mark';

/** The member with each topic's copies for queries and jobs worked out again. */
export function withDerivedFields(draft: Member, today: Day): Member {
  const inReview = draft.paymentsInReview.length > 0;
  const state = stateOn({ term: draft.membership.term, inReview }, today);
  const membership = { ...draft.membership, inReview, state, judgedOn: today };
  const signUp = signUpProgressOf({ ...draft, membership }, today);
  return {
    ...draft,
    membership,
    ...((signUp ?? draft.signUp) && { signUp }),
    monthsLackingUpload: monthsLackingUpload(draft),
    coveredSpans: coveredSpansFrom(membership, today),
    reminderDue: dueFrom(
      withAgeNotices(nextCheckDay({ ...draft, membership }, today), draft, today),
    ),
    ...familyFieldsOf(draft, today),
    planId: membership.term && stepOn(membership.term.plans, today).value.planId,
    producerId: draft.producer?.id ?? null,
    ...searchFieldsOf(draft),
  };
}
