import { renewalAt } from '../../billing/orders/quote';
import type { PlanChoice, PriceList } from '../../catalogue/prices';
import { coveredThroughOf, dueDateOf } from '../../membership/cover-dates';
import { isLeaving } from '../../membership/ending';
import { gapsOf, replayTerms } from '../../membership/replay';
import { standingEntries } from '../../membership/replay-term';
import { isRunning } from '../../membership/states';
import { stepOn } from '../../membership/timeline';
import type {
  Interval,
  LedgerMovement,
  Period,
  TermState,
  TermSummary,
  Timeline,
} from '../../membership/types';
import { fullName, type Member } from '../../people/members/records';
import { HOLDER, type Relation } from '../../people/members/relative';
import { addDays, earliest, type Day } from '../../shared/calendar/days';
import { benefitsOn, type BenefitStanding } from '../benefits/benefits';
import { policyYearOf } from '../claims/limits';
import { endOf, familyCoveredUnder } from '../family/family-cover';

interface PolicyPerson {
  /** `HOLDER`, or a relative's id. */
  id: string;
  name: string;
  cuil: string;
  relation: Relation | null;
  /** Null for an imported holder whose entry day is unknown. */
  enteredOn: Day | null;
  /** A relative's own first day without cover, by removal or by age. */
  leavesOn: Day | null;
  /** Each benefit's first day. Null when it is unknown, or comes after their cover ends. */
  starts: Record<string, Day | null>;
}

/** One term of a member's, as it stands on a day. It holds no health fact. */
export interface ParticularConditions {
  issuedOn: Day;
  policyNumber: string;
  holder: Pick<Member, 'cuil' | 'address' | 'city' | 'country'> & { name: string };
  /** Null for an earlier term, whose producer may have been another. */
  producerName: string | null;
  /** It began in the previous system, whose exclusions we do not have. */
  isImported: boolean;
  state: TermState;
  stateSince: Day;
  enteredOn: Day | null;
  startsOn: Day;
  dueOn: Day | null;
  coveredThrough: Day | null;
  endsOn: Day | null;
  /** Null once the term is over. */
  year: Interval | null;
  gaps: Interval[];
  /** Today's, or that of its last covered day. */
  plan: PlanChoice;
  plans: Timeline<PlanChoice>;
  /** Null for an imported member who has paid nothing here. */
  lastPaid: Period | null;
  /** The first unpaid premium. Null when none will be asked for. */
  nextPremium: (Period & { dueOn: Day }) | null;
  /** The limits, which are the same for everyone. */
  benefits: BenefitStanding[];
  people: PolicyPerson[];
}

/** `closesOn` is the term's first day without cover for good, if that is known. */
function peopleUnder(member: Member, term: TermSummary, closesOn: Day | null): PolicyPerson[] {
  const startsOf = (enteredOn: Day | null, leavesOn: Day | null) =>
    Object.fromEntries(
      benefitsOn(term.plans, enteredOn, term.startsOn).map(({ id, availableFrom: from }) => [
        id,
        from && [leavesOn, closesOn].every((end) => !end || from < end) ? from : null,
      ]),
    );
  const relatives = familyCoveredUnder(member.family, term).map(({ relative, days }) => {
    const end = endOf(relative);
    // Whether an age limit still far ahead applies is a health fact, so only a near one is given.
    const isSettled =
      relative.endsOn !== null || addDays(days.at(-1)?.through ?? term.startsOn, 1) === end;
    const leavesOn = isSettled && !(end && closesOn && closesOn <= end) ? end : null;
    const { id, cuil, relation, enteredOn } = relative;
    const starts = startsOf(enteredOn, leavesOn);
    return { id, name: fullName(relative), cuil, relation, enteredOn, leavesOn, starts };
  });
  const { enteredOn } = term;
  const holder = { id: HOLDER, name: fullName(member), cuil: member.cuil, enteredOn };
  return [
    { ...holder, relation: null, leavesOn: null, starts: startsOf(enteredOn, null) },
    ...relatives,
  ];
}

/** Null for a term that the member never had, or whose every approval was undone. */
export function particularConditionsOf(
  member: Member,
  termId: number,
  { ledger, prices }: { ledger: readonly LedgerMovement[]; prices: PriceList },
  today: Day,
): ParticularConditions | null {
  const term = replayTerms({ ...member, ledger }).find(({ id }) => id === termId);
  if (!term || term.isVoid) return null;
  const { value: state, from: stateSince } = stepOn(term.states, today);
  const runs = isRunning(state);
  const coveredThrough = coveredThroughOf(term, today);
  const lastDay = runs ? today : (coveredThrough ?? term.startsOn);
  const endsOn = state === 'lapsed' ? null : (term.ending?.endsOn ?? null);
  const closesOn = runs ? endsOn : coveredThrough ? addDays(coveredThrough, 1) : term.startsOn;
  const isInTime = ({ from }: { from: Day }) => !closesOn || from < closesOn;
  const year = policyYearOf(term, today);
  const { cuil, address, city, country } = member;
  const payments = standingEntries(ledger.filter((entry) => entry.termId === termId)).filter(
    ({ kind }) => kind === 'payment',
  );
  return {
    issuedOn: today,
    policyNumber: term.policyNumber,
    holder: { name: fullName(member), cuil, address, city, country },
    producerName: member.membership.term?.id === termId ? (member.producer?.name ?? null) : null,
    isImported: term.declarationId === null,
    state,
    stateSince,
    enteredOn: term.enteredOn,
    startsOn: term.startsOn,
    dueOn: dueDateOf(term),
    coveredThrough,
    endsOn,
    year: runs
      ? { ...year, through: endsOn ? earliest(year.through, addDays(endsOn, -1)) : year.through }
      : null,
    gaps: gapsOf(term),
    plan: stepOn(term.plans, lastDay).value,
    plans: term.plans.filter((step, index) => index === 0 || isInTime(step)),
    lastPaid: payments.flatMap(({ periods }) => periods).at(-1) ?? null,
    nextPremium: runs && !isLeaving(term) ? renewalAt(term, term.renewsAs, prices, 0) : null,
    benefits: benefitsOn(term.plans, null, lastDay).map((benefit) => ({
      ...benefit,
      changes: benefit.changes.filter(isInTime),
    })),
    people: peopleUnder(member, term, closesOn),
  };
}
