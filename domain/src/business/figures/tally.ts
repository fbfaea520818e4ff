import { arrearsOf } from '../../billing/arrears/debt';
import { premiumInForce } from '../../billing/prices/member-prices';
import { BILLING_MONTHS, type PriceList } from '../../catalogue/prices';
import { reportMonth } from '../../cover/movements/month-report';
import type { Movement } from '../../cover/movements/movement';
import { movementsOf } from '../../cover/movements/movements-of';
import type { MovementTotals } from '../../cover/movements/totals';
import type { LeavingReason } from '../../membership/leaving-reasons';
import { isCovered } from '../../membership/states';
import { stepOn } from '../../membership/timeline';
import type { TermSummary } from '../../membership/types';
import type { Member } from '../../people/members/records';
import {
  addMonths,
  dayOf,
  daysBetween,
  earliest,
  firstDayOf,
  lastDayOf,
  monthOf,
  type Day,
  type Month,
} from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import { arrearsAgeOf } from './arrears-ages';
import type { Counts, HoldersAndAmount, MonthTally, Tally } from './records';

const MONTHS_COUNTED = 12;

/** One holder, as the count needs them. */
export interface Holder {
  member: Member;
  /** Every term, replayed. */
  terms: TermSummary[];
  /** Their movements in the closed months, as the insurer was given them. */
  reported: Movement[];
  /** Someone brought from the previous system did not start a purchase here. */
  isImported: boolean;
  /** What they said after each cancellation, by the day on which it took effect. */
  reasons: ReadonlyMap<Day, LeavingReason>;
  producerOn: (day: Day) => string | null;
}

/** Oldest first, up to that day's. */
export const monthsCountedOn = (day: Day): Month[] =>
  Array.from({ length: MONTHS_COUNTED }, (_, at) =>
    monthOf(addMonths(firstDayOf(monthOf(day)), at + 1 - MONTHS_COUNTED)),
  );

export const emptyTally = (day: Day, reportedThrough: Month | null): Tally => ({
  day,
  reportedThrough,
  months: monthsCountedOn(day).map((month) => ({
    month,
    entries: {},
    endings: {},
    reasons: {},
    recurring: { holders: 0, amount: 0 },
    buyers: { registered: 0, declared: 0, paid: 0 },
  })),
  arrears: {},
  sales: {},
  skipped: 0,
});

function add<Key extends string>(counts: Counts<Key>, key: Key, count = 1): void {
  counts[key] = (counts[key] ?? 0) + count;
}

const withHolder = (sum: HoldersAndAmount | undefined, amount: Centavos): HoldersAndAmount => ({
  holders: (sum?.holders ?? 0) + 1,
  amount: (sum?.amount ?? 0) + amount,
});

const monthWith = ({ months }: Tally, day: Day) =>
  months.find(({ month }) => month === monthOf(day));

function addMovements(
  month: MonthTally,
  { kind, cause }: Pick<Movement, 'kind' | 'cause'>,
  count: number,
) {
  if (cause) add(kind === 'entry' ? month.entries : month.endings, cause, count);
}

/**
 * Adds what the insurer would be told of a holder if the open months were closed today. As in its
 * file, the first open month also takes what the closed ones missed or got wrong.
 */
export function countMovements(tally: Tally, actual: Movement[], reported: Movement[]): void {
  const { months, reportedThrough, day: through } = tally;
  const firstOpen = months.find(({ month }) => !reportedThrough || month > reportedThrough);
  if (!firstOpen) return;
  const known = reportedThrough ? reported : null;
  const { rows } = reportMonth(actual, known, { month: firstOpen.month, through });
  for (const row of rows.filter(({ relation }) => !relation)) {
    const month = row.isLate ? firstOpen : monthWith(tally, row.day);
    if (month) addMovements(month, row, row.isAnnulment ? -1 : 1);
  }
  // For months before the first closed one, which have no count of their own.
  for (const movement of known?.filter(({ relation }) => !relation) ?? []) {
    const month = monthWith(tally, movement.day);
    if (month) addMovements(month, movement, 1);
  }
}

/** A closed month shows what the insurer was given, whatever has changed since. */
export function withReportedMovements(month: MonthTally, { counts }: MovementTotals): MonthTally {
  const reported = { ...month, entries: {}, endings: {} };
  for (const each of counts) if (each.isHolder) addMovements(reported, each, each.count);
  return reported;
}

function countReasonsAndSales(
  tally: Tally,
  movements: Movement[],
  { reasons, producerOn }: Holder,
): void {
  for (const { day, cause } of movements) {
    const month = monthWith(tally, day);
    if (!month || day > tally.day) continue;
    const reason = cause === 'cancellation' && reasons.get(day);
    if (reason) add(month.reasons, reason);
    const producerId = cause === 'purchase' && producerOn(day);
    if (producerId) add(tally.sales, producerId);
  }
}

/** One month's share of the premium that the enrolment export gives. Null without cover. */
function monthlyPremiumOn(terms: TermSummary[], prices: PriceList, day: Day): Centavos | null {
  const term = terms.findLast(
    ({ startsOn, states }) => startsOn <= day && isCovered(stepOn(states, day).value),
  );
  if (!term) return null;
  const { billing } = stepOn(term.plans, day).value;
  return Math.round(premiumInForce(term, prices, day) / BILLING_MONTHS[billing]);
}

function countRecurring(tally: Tally, { terms }: Holder, prices: PriceList): void {
  for (const month of tally.months) {
    const premium = monthlyPremiumOn(terms, prices, earliest(lastDayOf(month.month), tally.day));
    if (premium !== null) month.recurring = withHolder(month.recurring, premium);
  }
}

/** As in the arrears list, someone whose term has an ending is asked for no more money. */
function countArrears(tally: Tally, { member }: Holder, prices: PriceList): void {
  const { term } = member.membership;
  const debt = term && !term.ending && arrearsOf(member, prices, tally.day);
  if (!debt) return;
  const age = arrearsAgeOf(daysBetween(term.chargeDate, tally.day));
  tally.arrears[age] = withHolder(tally.arrears[age], debt.amount);
}

function countBuyer(tally: Tally, { member, isImported }: Holder): void {
  const { createdAt, declaration, membership } = member;
  const buyers = monthWith(tally, dayOf(createdAt))?.buyers;
  if (!buyers || isImported) return;
  buyers.registered++;
  if (declaration || membership.hasPaid) buyers.declared++;
  if (membership.hasPaid) buyers.paid++;
}

/** Adds one holder to a tally, in place. */
export function countHolder(tally: Tally, holder: Holder, prices: PriceList): void {
  const movements = movementsOf(holder.terms, []);
  countMovements(tally, movements, holder.reported);
  countReasonsAndSales(tally, movements, holder);
  countRecurring(tally, holder, prices);
  countArrears(tally, holder, prices);
  countBuyer(tally, holder);
}
