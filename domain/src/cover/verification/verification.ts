import { PLANS } from '../../catalogue/plans';
import { coveredThroughOf } from '../../membership/cover-dates';
import { coveredStretchesOf } from '../../membership/replay';
import { stateOn } from '../../membership/standing';
import { isCovered } from '../../membership/states';
import { stepOn } from '../../membership/timeline';
import { fullName, type Member } from '../../people/members/records';
import { earliest, type Day } from '../../shared/calendar/days';
import { dniOf } from '../../shared/identifiers/cuil';
import { insuredRelatives } from '../family/family-cover';

/** All that a stranger with a member's code may learn. It never says why cover stopped. */
export interface Verification {
  checkedOn: Day;
  isCovered: boolean;
  name: string;
  maskedDni: string;
  plan: string;
  /**
   * The latest policy's stretch of cover that holds today, or else the last. Null if there never was
   * one. For an active member it stops at the last paid day.
   */
  dates: { from: Day; through: Day } | null;
  /** The "Cubierto hasta" of every other screen. */
  coveredThrough: Day | null;
  /** The relatives who are covered today, if there are any. */
  family?: { name: string; maskedDni: string; since: Day }[];
}

/** Enough to check against the card in someone's hand, too little to copy. */
const maskDni = (dni: string) => `••.•••.${dni.slice(-3).padStart(3, '•')}`;

export function verificationOf(member: Member, today: Day): Verification | null {
  const { membership } = member;
  const { term } = membership;
  if (!term) return null;
  const state = stateOn(membership, today);
  const interval = coveredStretchesOf(term).findLast(({ from }) => from <= today);
  const family = insuredRelatives(member.family, term.id, today).map((relative) => ({
    name: fullName(relative),
    maskedDni: maskDni(dniOf(relative.cuil)),
    since: relative.enteredOn,
  }));
  return {
    checkedOn: today,
    isCovered: isCovered(state),
    name: fullName(member),
    maskedDni: maskDni(dniOf(member.cuil)),
    plan: PLANS[stepOn(term.plans, today).value.planId].title,
    dates: interval
      ? {
          from: interval.from,
          through:
            state === 'active' ? earliest(interval.through, term.chargeDate) : interval.through,
        }
      : null,
    coveredThrough: coveredThroughOf(term, today),
    ...(isCovered(state) && family.length > 0 && { family }),
  };
}

/** BCDF-GHJK-MNPQ */
export const formatVerificationCode = (code: string) => code.replace(/.{4}(?=.)/g, '$&-');

/** Undoes whatever spacing and case someone typed. */
export const plainVerificationCode = (typed: string) =>
  typed.replace(/[^a-z\d]/gi, '').toUpperCase();
