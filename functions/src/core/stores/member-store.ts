import { coveredSpansFrom } from '@cobijo/domain/membership/covered-spans';
import { withAgeNotices } from '@cobijo/domain/cover/family/age-notice';
import { familyFieldsOf } from '@cobijo/domain/cover/family/family-fields';

import { monthsLackingUpload } from '@cobijo/domain/insurer/insurer-certificates/months-lacking';
import { nextCheckDay } from '@cobijo/domain/cover/terms/reminders';
import { stateOn } from '@cobijo/domain/membership/standing';
import { stepOn } from '@cobijo/domain/membership/timeline';
import { insuredRowOf } from '@cobijo/domain/producers/insured-row';
import type { Member } from '@cobijo/domain/people/members/records';
import { searchFieldsOf } from '@cobijo/domain/people/members/member-search';
import { collections } from '@cobijo/domain/registry/collections';

import { Refusal } from '@cobijo/domain/shared/refusal';
import { uidOf } from '../../platform/access';
import type { Change } from '../../platform/change';

export const noSuchMember = () => new Refusal('not-found', 'No encontramos a ese titular.');

export async function loadMember(change: Change, memberId: string): Promise<Member> {
  const member = await change.get(collections.members.doc(memberId));
  if (!member) throw noSuchMember();
  return member;
}

/** A user with no profile can only finish registering. */
export async function loadCaller(change: Change): Promise<Member> {
  const member = await change.get(collections.members.doc(uidOf(change.context)));
  if (!member) throw new Refusal('forbidden', 'Complete sus datos para continuar.');
  return member;
}

/** The only writer of a member, so nothing derived from one ever lags behind. */
export function saveMember(change: Change, draft: Member): Member {
  const inReview = draft.paymentsInReview.length > 0;
  const state = stateOn({ term: draft.membership.term, inReview }, change.today);
  const membership = { ...draft.membership, inReview, state, judgedOn: change.today };
  const member: Member = {
    ...draft,
    membership,
    monthsLackingUpload: monthsLackingUpload(draft),
    coveredSpans: coveredSpansFrom(membership, change.today),
    reminderDue: withAgeNotices(
      nextCheckDay({ ...draft, membership }, change.today),
      draft,
      change.today,
    ),
    ...familyFieldsOf(draft, change.today),
    planId: membership.term && stepOn(membership.term.plans, change.today).value.planId,
    producerId: draft.producer?.id ?? null,
    ...searchFieldsOf(draft),
  };
  change.set(collections.members, member);
  if (member.producer) change.set(collections.insured(member.producer.id), insuredRowOf(member));
  return member;
}

/** Notes that a payment awaits a verdict, or no longer does. */
export function withReview(member: Member, source: string, isInReview: boolean): Member {
  const others = member.paymentsInReview.filter((each) => each !== source);
  return { ...member, paymentsInReview: isInReview ? [...others, source] : others };
}
