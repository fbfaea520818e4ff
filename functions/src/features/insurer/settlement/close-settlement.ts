import { settlementPosting } from '@cobijo/domain/billing/journal/postings';
import type { ClosedMonth } from '@cobijo/domain/billing/journal/records';
import {
  remittanceSourceOf,
  type Settlement,
  type SettlementSettings,
} from '@cobijo/domain/insurer/settlement/records';
import {
  isRemitted,
  remittanceDueOn,
  settlementOf,
} from '@cobijo/domain/insurer/settlement/settlement-of';
import { collections } from '@cobijo/domain/registry/collections';
import { previousMonth } from '@cobijo/domain/shared/calendar/days';
import { book } from '../../../core/journal/book';
import type { ClosingStep } from '../../../core/journal/closing-step';
import { owe } from '../../../core/stores/payout-store';
import { transact, type Change } from '../../../platform/change';
import { loadSettings } from './load-settings';

function oweRemittance(change: Change, settlement: Settlement, settings: SettlementSettings) {
  const { month, net, agreement } = settlement;
  const { account, accountEnteredBy } = settings;
  return owe(change, {
    source: remittanceSourceOf(month),
    sourceNumber: `${month.split('-').reverse().join('/')}${agreement.isSample ? ' (valores de ejemplo)' : ''}`,
    memberId: null,
    name: change.context.settings.insurer.name,
    amount: net,
    dueOn: remittanceDueOn(settlement),
    account,
    ...(accountEnteredBy && { accountEnteredBy }),
    isUnderReview: false,
  });
}

async function settleMonth(change: Change, { month, totals }: ClosedMonth) {
  if (await change.get(collections.settlements.doc(month))) return;
  const settings = await loadSettings(change);
  const before = await change.get(collections.settlements.doc(previousMonth(month)));
  const settlement = settlementOf(month, totals.accounts, settings, before);
  const { premio, share, claimsPaid, net, isSettledElsewhere } = settlement;
  change.create(collections.settlements, settlement);
  await book(
    change,
    settlementPosting({
      month,
      day: change.today,
      insurerShare: premio - share,
      claimsPaidByUs: claimsPaid,
      isSettledElsewhere,
    }),
  );
  if (isRemitted(settlement)) await oweRemittance(change, settlement, settings);
  change.audit('month-settled', null, { month, amount: net });
}

/** Freezes a month's settlement, books it and owes its net, all in one transaction. */
export const closeSettlement: ClosingStep = {
  name: 'insurer-settlement',
  async run(context, closed) {
    await transact(context, (change) => settleMonth(change, closed));
    return true;
  },
};
