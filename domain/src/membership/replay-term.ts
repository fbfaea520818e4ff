import { GRACE_DAYS, REINSTATEMENT_MONTHS } from '../catalogue/policy';
import type { PlanChoice } from '../catalogue/prices';
import { addDays, addMonths, earliest, latest, type Day } from '../shared/calendar/days';
import { withoutCorrected } from './corrected-entries';
import { isRunning } from './states';
import { nextStepDay, stepOn, withStep } from './timeline';
import type {
  Ending,
  LedgerMovement,
  Period,
  Term,
  TermState,
  TermSummary,
  Timeline,
} from './types';

type States = Timeline<TermState>;

const monthsIn = (periods: Period[]) => periods.reduce((sum, { months }) => sum + months, 0);
const choiceOf = ({ planId, billing }: PlanChoice): PlanChoice => ({ planId, billing });
const lastGraceDay = (chargeDate: Day) => addDays(chargeDate, GRACE_DAYS);
const lapseDay = (chargeDate: Day) =>
  addDays(addMonths(lastGraceDay(chargeDate), REINSTATEMENT_MONTHS), 1);

/** The entries that nothing reverses, in the order in which they were recorded. */
export function standingEntries<Entry extends LedgerMovement>(entries: readonly Entry[]): Entry[] {
  const movements = withoutCorrected(entries);
  const reversed = new Set(
    movements.map((each) => (each.kind === 'reversal' ? each.reverses : each.replaces)),
  );
  return movements
    .filter(({ kind, id }) => kind !== 'reversal' && !reversed.has(id))
    .sort((a, b) =>
      `${a.recordedAt}${a.paidOn}${a.id}`.localeCompare(`${b.recordedAt}${b.paidOn}${b.id}`),
    );
}

const standingPeriods = (movements: LedgerMovement[]): Period[] =>
  standingEntries(movements).flatMap(({ periods }) => periods);

/** What follows from `from` on if nothing more is paid. Earlier days are left alone. */
function projectStates(states: States, from: Day, chargeDate: Day): States {
  const ahead: [Day, TermState][] = [
    [from, 'active'],
    [addDays(chargeDate, 1), 'grace'],
    [addDays(lastGraceDay(chargeDate), 1), 'suspended'],
    [lapseDay(chargeDate), 'lapsed'],
  ];
  return ahead.reduce((line, [day, state]) => withStep(line, latest(from, day), state), states);
}

function statesAfter(states: States, day: Day, chargeDate: Day): States {
  const wasSuspended = states.length > 0 && stepOn(states, day).value === 'suspended';
  if (!wasSuspended) return projectStates(states, day, chargeDate);
  if (chargeDate > day) return projectStates(states, addDays(day, 1), chargeDate);
  // Arrears remain. A part payment buys no time, though a reversal can take some away.
  const lapsesOn = earliest(lapseDay(chargeDate), nextStepDay(states, day) ?? day);
  return withStep(states, latest(day, lapsesOn), 'lapsed');
}

/** `monthsPaid` is for periods that follow others, which are not given. */
function plansAfter(
  plans: Timeline<PlanChoice>,
  day: Day,
  anchor: Day,
  periods: Period[],
  monthsPaid?: number,
) {
  return periods.reduce((line, period, index) => {
    const monthsBefore = (monthsPaid ?? 0) + monthsIn(periods.slice(0, index));
    const isFirst = index === 0 && monthsPaid === undefined;
    const begins = isFirst ? day : addDays(addMonths(anchor, monthsBefore), 1);
    return withStep(line, latest(day, begins), choiceOf(period));
  }, plans);
}

/** Replays one term's entries by day. A day's entries count together, whatever their order. */
export function replayTerm(term: Term, entries: readonly LedgerMovement[]): TermSummary {
  const movements = withoutCorrected(entries);
  const effectiveDay = ({ kind, paidOn }: LedgerMovement) =>
    kind === 'opening' ? term.startsOn : latest(paidOn, term.startsOn);
  const chargeDateAfter = (paid: Period[]) => addMonths(term.anchor, monthsIn(paid));
  // An imported member arrives in a state, and even a payment of that same day is judged against it.
  let periods = standingPeriods(movements.filter(({ kind }) => kind === 'opening'));
  let plans = plansAfter([], term.startsOn, term.anchor, periods);
  let states = periods.length > 0 ? projectStates([], term.startsOn, chargeDateAfter(periods)) : [];
  let unpaid: Ending | null = null;

  for (const day of [...new Set(movements.map(effectiveDay))].sort()) {
    // Money cannot revive a term that is over.
    if (states.length > 0 && !isRunning(stepOn(states, day).value)) break;
    const known = movements.filter((movement) => effectiveDay(movement) <= day);
    periods = standingPeriods(known);
    if (periods.length === 0) {
      unpaid = { reason: 'unpaid', endsOn: day };
      states = withStep(states, day, 'ended');
      // A term reversed on its first day still names the plan that it was for.
      if (plans.length === 0) plans = plansAfter(plans, day, term.anchor, known[0]?.periods ?? []);
    } else {
      states = statesAfter(states, day, chargeDateAfter(periods));
      plans = plansAfter(plans, day, term.anchor, periods);
    }
  }

  const chargeDate = chargeDateAfter(periods);
  const summary: TermSummary = {
    ...term,
    ending: unpaid,
    monthsPaid: monthsIn(periods),
    chargeDate,
    states,
    plans,
    renewsAs: choiceOf(periods.at(-1) ?? stepOn(plans, chargeDate).value),
    isVoid:
      !!unpaid &&
      !['fraud', 'death'].includes(term.ending?.reason ?? '') &&
      movements.every((each) => each.kind !== 'reversal' || each.reason === 'undone'),
  };
  const ended = term.ending ? endTerm(summary, term.ending) : summary;
  // An ending beyond the paid time changes no day, but it still stops debits and reminders.
  return { ...ended, ending: ended.ending ?? term.ending };
}

/**
 * Carries a finished replay on with one more payment, made while the term runs. It gives what
 * replaying everything would, as long as the term has no entry of that day or a later one.
 */
export function continueReplay(term: TermSummary, paidOn: Day, periods: Period[]): TermSummary {
  const day = latest(paidOn, term.startsOn);
  const monthsPaid = term.monthsPaid + monthsIn(periods);
  const chargeDate = addMonths(term.anchor, monthsPaid);
  // The ending is taken off and put back, so that it is not mistaken for the day of the lapse.
  const unended = term.states.filter(({ value }) => value !== 'ended');
  const wasCutShort = unended.length < term.states.length;
  const states = wasCutShort ? withStep(unended, lapseDay(term.chargeDate), 'lapsed') : unended;
  const paid: TermSummary = {
    ...term,
    monthsPaid,
    chargeDate,
    states: statesAfter(states, day, chargeDate),
    plans: plansAfter(term.plans, day, term.anchor, periods, term.monthsPaid),
    renewsAs: choiceOf(periods.at(-1) ?? term.renewsAs),
  };
  return term.ending ? endTerm(paid, term.ending) : paid;
}

/** Cuts a term short. An ending that comes after the term is over changes nothing. */
export function endTerm(term: TermSummary, ending: Ending): TermSummary {
  // A withdrawal is refunded on its own day, and is still the reason why the term ended.
  const explainsRefund = term.ending?.reason === 'unpaid' && term.ending.endsOn === ending.endsOn;
  if (!explainsRefund && !isRunning(stepOn(term.states, ending.endsOn).value)) return term;
  const from = latest(ending.endsOn, term.startsOn);
  return { ...term, ending, states: withStep(term.states, from, 'ended') };
}
