import type { PlanChoice } from '../catalogue/prices';
import { coveredStretchesOf, replayTerms, type History } from '../membership/replay';
import { stepOn } from '../membership/timeline';
import type { TermSummary } from '../membership/types';
import { HOLDER, type Relative } from '../people/members/relative';
import { latest, type Day } from '../shared/calendar/days';
import { insuredRelatives } from './family/family-cover';

/** A member and their whole ledger. */
export type HouseholdHistory = Omit<History, 'inReview'> & { family: Relative[] };

export interface Covered {
  isCovered: true;
  term: TermSummary;
  plan: PlanChoice;
  /** Waiting periods count from here. Null for an imported holder whose entry day is unknown. */
  enteredOn: Day | null;
  /** The first day of this unbroken stretch of cover, such as the day after a reinstatement. */
  coveredSince: Day;
}

export interface NotCovered {
  isCovered: false;
  /**
   * `before-import` is a day that only the previous system's records can answer for.
   * `not-on-policy` is a relative's, on a day when the holder was covered.
   */
  reason: 'not-entered' | 'before-import' | 'suspended' | 'lapsed' | 'ended' | 'not-on-policy';
}

function holderCoverUnder(term: TermSummary, day: Day): Covered | null {
  const stretch = coveredStretchesOf(term).find(
    ({ from, through }) => from <= day && day <= through,
  );
  if (!stretch) return null;
  const plan = stepOn(term.plans, day).value;
  return { isCovered: true, term, plan, enteredOn: term.enteredOn, coveredSince: stretch.from };
}

/** Someone who is added again has a new entry and a new id, so a person is known by their CUIL. */
function relativeCover(holder: Covered, family: Relative[], relativeId: string, day: Day) {
  const cuil = family.find(({ id }) => id === relativeId)?.cuil;
  const entry = insuredRelatives(family, holder.term.id, day).find((each) => each.cuil === cuil);
  if (!entry) return null;
  const { enteredOn } = entry;
  return { ...holder, enteredOn, coveredSince: latest(holder.coveredSince, enteredOn) };
}

function whyHolderLacksCover(terms: TermSummary[], day: Day): NotCovered['reason'] {
  const begun = terms.findLast(({ startsOn }) => startsOn <= day);
  if (begun) {
    const state = stepOn(begun.states, day).value;
    return state === 'suspended' || state === 'lapsed' ? state : 'ended';
  }
  const [first] = terms;
  return first && (first.enteredOn ?? day) <= day ? 'before-import' : 'not-entered';
}

/**
 * Whether a person (`HOLDER`, or a relative's id) was covered on a day, across all terms. For a day
 * to come, it answers as if nothing more were paid.
 */
export function coverOn(
  history: HouseholdHistory,
  personId: string,
  day: Day,
): Covered | NotCovered {
  const terms = replayTerms(history);
  const holderCovers = terms.flatMap((term) => holderCoverUnder(term, day) ?? []);
  if (holderCovers.length === 0)
    return { isCovered: false, reason: whyHolderLacksCover(terms, day) };
  const covers =
    personId === HOLDER
      ? holderCovers
      : holderCovers.flatMap((cover) => relativeCover(cover, history.family, personId, day) ?? []);
  // Terms overlap when money is entered again under an earlier day. The later term is the true one.
  return covers.at(-1) ?? { isCovered: false, reason: 'not-on-policy' };
}
