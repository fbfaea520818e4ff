import { PLANS } from '@cobijo/domain/catalogue/plans';
import { describeDiscount, pharmacyDiscountOn } from '@cobijo/domain/cover/benefits/pharmacy';
import { coverHeadline } from '@cobijo/domain/cover/member-tasks/cover-headline';
import {
  insuredCardsOf,
  type InsuredCardData,
} from '@cobijo/domain/cover/verification/insured-cards';
import { nextCoverChange } from '@cobijo/domain/cover/verification/next-cover-change';
import { coveredThroughFact, dueDateFact } from '@cobijo/domain/membership/cover-dates';
import { shownStateOn } from '@cobijo/domain/membership/shown-state';
import { standingOn } from '@cobijo/domain/membership/standing';
import { onlyCares } from '@cobijo/domain/people/members/care';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { startOfDay, type Day, type Instant } from '@cobijo/domain/shared/calendar/days';
import { formatInstant } from '@cobijo/domain/shared/calendar/format';
import { greetingOf } from '../cover/greeting';
import { FORMAT, type SavedAccount, type SavedCard, type SavedPeople } from './saved-account';

function savedCardOf(member: Member, card: InsuredCardData, today: Day): SavedCard {
  const changesOn = nextCoverChange(member, card.personId, today);
  return {
    ...card,
    discount: describeDiscount(pharmacyDiscountOn(member, card.personId, today)),
    changesAt: changesOn && startOfDay(changesOn),
  };
}

/**
 * Built field by field, because a member's record holds health facts. Null without a card.
 * The privacy policy lists what is saved, so a new field goes there too.
 */
export function savedAccountOf(
  member: Member,
  today: Day,
  at: Instant,
  isForCarer = false,
): SavedAccount | null {
  const standing = standingOn(member.membership, today);
  const cards = insuredCardsOf(member, today);
  if (!('term' in standing) || cards.length === 0) return null;
  const { state, plan, term } = standing;
  return {
    format: FORMAT,
    uid: member.id,
    asOf: formatInstant(at),
    greeting: greetingOf(member, isForCarer),
    headline: coverHeadline(member, today),
    state,
    ...(shownStateOn(member.membership, today) === 'leaving' && { isLeaving: true }),
    plan: PLANS[plan.planId].title,
    facts: [
      { term: 'Titular', value: fullName(member) },
      ...dueDateFact(term),
      { term: 'Póliza', value: term.policyNumber },
      ...(state === 'active' && !term.ending ? [] : coveredThroughFact(term, today)),
    ],
    cards: cards.map((card) => savedCardOf(member, card, today)),
  };
}

/** The saved people, with the one on screen brought up to date and without anyone no longer theirs. */
export function savedPeopleOf(
  carer: Member,
  earlier: SavedPeople | null,
  onScreen: { id: string; account: SavedAccount | null } | null,
): SavedPeople | null {
  const { id: uid, caresFor = [] } = carer;
  const [first] = caresFor;
  if (!first) return null;
  const kept = earlier?.uid === uid ? earlier.accounts : [];
  const accounts = caresFor.flatMap(
    (id) => (id === onScreen?.id ? onScreen.account : kept.find((each) => each.uid === id)) ?? [],
  );
  return { format: FORMAT, uid, usualId: onlyCares(carer) ? first : uid, accounts };
}
