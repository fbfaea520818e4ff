import { renewalPromise } from '../billing/orders/renewal-promise';
import type { PriceList } from '../catalogue/prices';
import { dueDateOf } from '../membership/cover-dates';
import { stateOn } from '../membership/standing';
import { STATE_NAMES } from '../membership/states';
import { stepOn } from '../membership/timeline';
import type { Interval, MembershipState } from '../membership/types';
import { addDays, daysBetween, type Day } from '../shared/calendar/days';
import type { Centavos } from '../shared/money';
import type { InsuredRow } from './records';

const DUE_SOON_DAYS = 7;

export const CLIENT_STATE_NAMES: Record<MembershipState, string> = {
  ...STATE_NAMES,
  none: 'Registrado, sin pagar',
  pending: 'Pago en revisión',
};

/** By the row's timeline and not its cached state, which waits for a job. */
export function clientOn({ membership, endsOn }: InsuredRow, day: Day) {
  const { term } = membership;
  return {
    state: stateOn(membership, day),
    plan: term && stepOn(term.plans, day).value,
    policyNumber: term?.policyNumber ?? null,
    dueDate: term && dueDateOf({ ...term, ending: endsOn ? { endsOn } : null }),
  };
}

/** A premium due from today to a week ahead falls overdue on one of these days. */
export const fallingOverdueSoon = (today: Day): Interval => ({
  from: addDays(today, 1),
  through: addDays(today, DUE_SOON_DAYS + 1),
});

export interface Debt {
  state: 'active' | 'grace' | 'suspended';
  amount: Centavos;
  premiums: number;
  /** The last day in this state: the charge date, the last of grace, or the last to reinstate. */
  lastDay: Day;
  daysLeft: number;
  /** After it, another premium has fallen due. */
  lastDayAtThisAmount: Day;
}

/** What the client would be asked to pay today. Null when there is nothing to chase. */
export function debtOn(row: InsuredRow, prices: PriceList, today: Day): Debt | null {
  const state = stateOn(row.membership, today);
  if (row.endsOn || (state !== 'active' && state !== 'grace' && state !== 'suspended')) return null;
  const promise = renewalPromise(row, prices, today);
  if (!promise) return null;
  const { due, lastDayToPay, lastDayAtThisAmount } = promise;
  const lastDay = state === 'active' ? (due.periods[0]?.dueOn ?? today) : lastDayToPay;
  return {
    state,
    amount: due.total,
    premiums: due.periods.length,
    lastDay,
    daysLeft: daysBetween(today, lastDay),
    lastDayAtThisAmount,
  };
}
