import { benefitsOn } from '../../cover/benefits/benefits';
import type { InsuredPerson } from '../../cover/benefits/insured-people';
import type { TermSummary } from '../../membership/types';
import type { Day } from '../../shared/calendar/days';
import { formatMoney } from '../../shared/money';

/** What becomes available on one day. */
export interface Wait {
  from: Day;
  benefits: string[];
  /** The person's cover is set to end before that day. */
  comesTooLate: boolean;
}

/**
 * What a person still waits for, soonest first, with the higher limits of a change of plan. Null when
 * their entry day is unknown.
 */
export function waitsLeft(term: TermSummary, person: InsuredPerson, today: Day): Wait[] | null {
  const { enteredOn, endsOn } = person;
  if (!enteredOn) return null;
  const awaited = benefitsOn(term.plans, enteredOn, today).flatMap(
    ({ name, availableFrom, amount, changes }) => [
      ...(availableFrom && availableFrom > today ? [{ from: availableFrom, name }] : []),
      ...changes
        .filter((change, at) => change.amount > (changes[at - 1]?.amount ?? amount ?? 0))
        .map((rise) => ({
          from: rise.from,
          name: `${name} (tope de ${formatMoney(rise.amount)})`,
        })),
    ],
  );
  return [...new Set(awaited.map(({ from }) => from))].sort().map((from) => ({
    from,
    benefits: awaited.filter((each) => each.from === from).map(({ name }) => name),
    comesTooLate: endsOn !== null && endsOn <= from,
  }));
}
