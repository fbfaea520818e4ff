import type { Group } from '@cobijo/domain/billing/accounting/queries';
import {
  ACCOUNTS,
  addBalances,
  debitIn,
  type Balances,
} from '@cobijo/domain/billing/journal/accounts';
import type { MonthTotals } from '@cobijo/domain/billing/journal/records';
import { PAYMENT_METHOD_NAMES, type PaymentMethod } from '@cobijo/domain/billing/ledger/records';
import { PLAN_IDS, PLANS } from '@cobijo/domain/catalogue/plans';

export interface GroupRow {
  group: Group;
  name: string;
  balances: Balances | undefined;
}

/** What is left of a month once those groups are taken out. */
function restOf(totals: MonthTotals, groups: (Balances | undefined)[]): Balances {
  const taken = addBalances(...groups);
  return Object.fromEntries(
    ACCOUNTS.map((account) => [
      account,
      debitIn(totals.accounts, account) - debitIn(taken, account),
    ]),
  );
}

const METHODS = Object.keys(PAYMENT_METHOD_NAMES) as PaymentMethod[];

export const methodRows = (totals: MonthTotals): GroupRow[] => [
  ...METHODS.map((method) => ({
    group: { method },
    name: PAYMENT_METHOD_NAMES[method],
    balances: totals.byMethod[method],
  })),
  {
    group: { method: null },
    name: 'Sin medio de pago',
    balances: restOf(
      totals,
      METHODS.map((method) => totals.byMethod[method]),
    ),
  },
];

export const planRows = (totals: MonthTotals): GroupRow[] => [
  ...PLAN_IDS.map((planId) => ({
    group: { planId },
    name: PLANS[planId].title,
    balances: totals.byPlan[planId],
  })),
  {
    group: { planId: null },
    name: 'Sin plan',
    balances: restOf(
      totals,
      PLAN_IDS.map((planId) => totals.byPlan[planId]),
    ),
  },
];

export const directSalesRow = (totals: MonthTotals): GroupRow => ({
  group: { producerId: null },
  name: 'Sin productor',
  balances: restOf(totals, [totals.bySale.producer]),
});

/** Any row but a producer's, whose sums are in a record of their own. */
export const rowOf = (totals: MonthTotals, group: Group | null) =>
  [...methodRows(totals), ...planRows(totals), directSalesRow(totals)].find(
    (row) => JSON.stringify(row.group) === JSON.stringify(group),
  );
