import type { PriceList } from '../../catalogue/prices';
import { COVERED_THROUGH } from '../../membership/cover-dates';
import { standingOn } from '../../membership/standing';
import { daysBetween, type Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import type { Centavos } from '../../shared/money';
import type { Payer } from '../orders/cover-after-payment';
import { renewalPromise } from '../orders/renewal-promise';

export const DUE_SOON_DAYS = 7;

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

/** What someone would be asked to pay today. Null when there is nothing to chase. */
export function debtOf(payer: Payer, prices: PriceList, today: Day): Debt | null {
  const standing = standingOn(payer.membership, today);
  // Someone who has just paid their arrears is suspended until midnight, and owes nothing.
  const state = standing.state === 'suspended' && standing.resumesOn ? 'active' : standing.state;
  if (state !== 'active' && state !== 'grace' && state !== 'suspended') return null;
  const promise = renewalPromise(payer, prices, today);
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

/** The same, but only once a premium is overdue. */
export function arrearsOf(payer: Payer, prices: PriceList, today: Day): Debt | null {
  const { term } = payer.membership;
  return term && term.chargeDate < today ? debtOf(payer, prices, today) : null;
}

const DEADLINES = {
  active: 'Vence el',
  grace: `${COVERED_THROUGH} el`,
  suspended: 'Puede rehabilitarla hasta el',
};

export const describeDeadline = ({ state, lastDay }: Debt) =>
  `${DEADLINES[state]} ${formatDay(lastDay)}`;

export const describeTimeLeft = ({ daysLeft }: Debt) =>
  daysLeft === 0
    ? 'hoy es el último día'
    : daysLeft === 1
      ? 'queda 1 día'
      : `quedan ${daysLeft} días`;

/** Null when the amount holds until the deadline. */
export const describeRise = ({ state, lastDay, lastDayAtThisAmount }: Debt) =>
  state !== 'active' && lastDayAtThisAmount < lastDay
    ? `Después del ${formatDay(lastDayAtThisAmount)} se suma otra cuota`
    : null;
