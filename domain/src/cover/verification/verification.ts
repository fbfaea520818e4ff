import { PLANS } from '../../catalogue/plans';
import { coveredStretchesOf } from '../../membership/replay';
import { stateOn } from '../../membership/standing';
import { isCovered } from '../../membership/states';
import { stepOn } from '../../membership/timeline';
import type { Interval } from '../../membership/types';
import { fullName, type Member } from '../../people/members/records';
import type { Relative } from '../../people/members/relative';
import { earliest, type Day } from '../../shared/calendar/days';
import { dniOf } from '../../shared/identifiers/cuil';
import { familyCoveredUnder, insuredRelatives } from '../family/family-cover';

/** All that a stranger with a code may learn. It never says why cover stopped. */
export interface Verification {
  checkedOn: Day;
  isCovered: boolean;
  name: string;
  maskedDni: string;
  /** Empty for a relative who has had no cover under the latest policy. */
  plan: string;
  /**
   * The latest policy's stretch of cover that holds today, or else the last. Null if there never was
   * one. For an active member it stops at the last paid day.
   */
  dates: { from: Day; through: Day } | null;
  /** The "Cubierto hasta" of every other screen. */
  coveredThrough: Day | null;
  /** For a certificate's code: the relatives who are covered today, if there are any. */
  family?: { name: string; maskedDni: string; since: Day }[];
}

/** Enough to check against the card in someone's hand, too little to copy. */
const maskDni = (dni: string) => `••.•••.${dni.slice(-3).padStart(3, '•')}`;

const identityOf = (person: Member | Relative) => ({
  name: fullName(person),
  maskedDni: maskDni(dniOf(person.cuil)),
});

/** The dates of someone's latest stretch of cover. */
function datesOf({ membership }: Member, stretch: Interval | undefined, today: Day) {
  if (!stretch || !membership.term) return { dates: null, coveredThrough: null };
  const { from, through } = stretch;
  const isActive = stateOn(membership, today) === 'active';
  return {
    dates: { from, through: isActive ? earliest(through, membership.term.chargeDate) : through },
    coveredThrough: through,
  };
}

function holderVerification(member: Member, today: Day): Verification | null {
  const { term } = member.membership;
  if (!term) return null;
  const stretch = coveredStretchesOf(term).findLast(({ from }) => from <= today);
  return {
    checkedOn: today,
    isCovered: isCovered(stateOn(member.membership, today)),
    ...identityOf(member),
    plan: PLANS[stepOn(term.plans, today).value.planId].title,
    ...datesOf(member, stretch, today),
  };
}

/** Someone who left learns nothing of what became of the policy afterwards. */
function relativeVerification(member: Member, relative: Relative, today: Day): Verification {
  const { term } = member.membership;
  // Someone who is added again has a new entry, and their first card must not deny their cover.
  const stretch = (term ? familyCoveredUnder(member.family, term) : [])
    .filter((each) => each.relative.cuil === relative.cuil)
    .flatMap(({ days }) => days)
    .findLast(({ from }) => from <= today);
  const planId =
    term && stretch && stepOn(term.plans, earliest(today, stretch.through)).value.planId;
  return {
    checkedOn: today,
    isCovered: stretch !== undefined && today <= stretch.through,
    ...identityOf(relative),
    plan: planId ? PLANS[planId].title : '',
    ...datesOf(member, stretch, today),
  };
}

/** What a certificate's code shows: the holder, and the relatives whom it certifies too. */
export function verificationOf(member: Member, today: Day): Verification | null {
  const holder = holderVerification(member, today);
  const { term } = member.membership;
  if (!holder?.isCovered || !term) return holder;
  const family = insuredRelatives(member.family, term.id, today).map((relative) => ({
    ...identityOf(relative),
    since: relative.enteredOn,
  }));
  return family.length > 0 ? { ...holder, family } : holder;
}

/** A card's code shows its person alone. Null for a code that is not this household's. */
export function verificationByCode(member: Member, code: string, today: Day): Verification | null {
  if (code === member.verificationCode) return verificationOf(member, today);
  if (code === member.cardCode) return holderVerification(member, today);
  const relative = member.family.find(({ cardCode }) => cardCode === code);
  return relative ? relativeVerification(member, relative, today) : null;
}

/** BCDF-GHJK-MNPQ */
export const formatVerificationCode = (code: string) => code.replace(/.{4}(?=.)/g, '$&-');

/** Undoes whatever spacing and case someone typed. */
export const plainVerificationCode = (typed: string) =>
  typed.replace(/[^a-z\d]/gi, '').toUpperCase();
