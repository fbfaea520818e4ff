import { debtOf, DUE_SOON_DAYS } from '../billing/arrears/debt';
import type { PriceList } from '../catalogue/prices';
import { dueDateOf } from '../membership/cover-dates';
import { standingOn, stateOn } from '../membership/standing';
import { STATE_NAMES } from '../membership/states';
import { stepOn } from '../membership/timeline';
import type { Interval, MembershipState } from '../membership/types';
import { addDays, type Day } from '../shared/calendar/days';
import type { InsuredRow } from './records';

export const CLIENT_STATE_NAMES: Record<MembershipState, string> = {
  ...STATE_NAMES,
  none: 'Registrado, sin pagar',
  pending: 'Pago en revisión',
};

/** By the row's timeline and not its cached state, which waits for a job. */
export function clientOn({ membership, endsOn, choice }: InsuredRow, day: Day) {
  const { term } = membership;
  return {
    state: stateOn(membership, day),
    plan: term ? stepOn(term.plans, day).value : (choice ?? null),
    policyNumber: term?.policyNumber ?? null,
    dueDate: term && dueDateOf({ ...term, ending: endsOn ? { endsOn } : null }),
  };
}

/** For someone who is suspended and has paid their arrears, the day on which cover comes back. */
export function resumesOn({ membership }: InsuredRow, day: Day): Day | null {
  const standing = standingOn(membership, day);
  return standing.state === 'suspended' ? standing.resumesOn : null;
}

/** A premium due from today to a week ahead falls overdue on one of these days. */
export const fallingOverdueSoon = (today: Day): Interval => ({
  from: addDays(today, 1),
  through: addDays(today, DUE_SOON_DAYS + 1),
});

/** What the client would be asked to pay today. Null when there is nothing to chase. */
export const debtOn = (row: InsuredRow, prices: PriceList, today: Day) =>
  row.endsOn ? null : debtOf(row, prices, today);
