// Builders of invented members, for the tests in this folder.
import type { PlanId } from '../catalogue/plans';
import {
  BILLING_MONTHS,
  LAUNCH_PRICES,
  premiumOf,
  type Billing,
  type PlanChoice,
} from '../catalogue/prices';
import { replayMembership, type History } from '../membership/replay';
import type { LedgerMovement, Period, ReversalReason, Term } from '../membership/types';
import type { Day } from '../shared/calendar/days';

export const ANCHOR = '2027-01-31';
export const MONTHLY: PlanChoice = { planId: 'esencial', billing: 'monthly' };

export const period = (billing: Billing = 'monthly', planId: PlanId = 'esencial'): Period => ({
  planId,
  billing,
  months: BILLING_MONTHS[billing],
  price: premiumOf(LAUNCH_PRICES[0].monthly, planId, billing),
});

export const months = (count: number) => Array.from({ length: count }, () => period());

export const termFrom = (anchor: Day, changes: Partial<Term> = {}): Term => ({
  id: 1,
  policyNumber: 'P-100000001',
  anchor,
  startsOn: anchor,
  enteredOn: anchor,
  declarationId: 'declaration-1',
  ending: null,
  priceNotices: {},
  ...changes,
});

export const payment = (
  paidOn: Day,
  periods = months(1),
  id = `paid-${paidOn}`,
): LedgerMovement => ({
  kind: 'payment',
  id,
  termId: 1,
  paidOn,
  recordedAt: `${paidOn}T15:00:00.000Z`,
  periods,
});

export const reversal = (
  of: LedgerMovement,
  day: Day,
  reason: ReversalReason = 'refund',
): LedgerMovement => ({
  ...payment(day, of.periods, `reversal-${of.id}`),
  kind: 'reversal',
  reverses: of.id,
  reason,
});

/** An imported member's first entry. It names the plan and buys no months. */
export const opening = (importedOn: Day): LedgerMovement => ({
  ...payment(importedOn, [{ ...period(), months: 0, price: 0 }], 'opening'),
  kind: 'opening',
});

export const FIRST = payment(ANCHOR);

export const historyOf = (ledger: LedgerMovement[], changes: Partial<History> = {}): History => ({
  terms: ledger.length > 0 ? [termFrom(ANCHOR)] : [],
  ledger,
  birthDate: '1985-03-01',
  inReview: false,
  ...changes,
});

export const membershipOf = (ledger: LedgerMovement[], changes: Partial<History> = {}) =>
  replayMembership(historyOf(ledger, changes), ANCHOR);
