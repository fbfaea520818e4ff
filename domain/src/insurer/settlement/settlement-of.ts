import { claimsPaidByUs, creditIn, debitIn, type Balances } from '../../billing/journal/accounts';
import { monthsToClose, type RemittancePreview } from '../../billing/journal/closing';
import type { AccountShard } from '../../billing/journal/records';
import { bookedMonths, movementIn } from '../../billing/journal/totals';
import { addDays, lastDayOf, type Day, type Month } from '../../shared/calendar/days';
import { SCHEMA_VERSION } from '../../shared/storage/stored';
import { agreementFor } from './agreement';
import type { Settlement, SettlementSettings } from './records';
import { maySettleElsewhere } from './settings-changes';
import { settle } from './settle';

/** A month's settlement, from what the journal booked in it and the settlement before. */
export function settlementOf(
  month: Month,
  booked: Balances,
  { agreements, settledElsewhereThrough }: SettlementSettings,
  before: Settlement | null,
): Settlement {
  const takings = {
    collected: creditIn(booked, 'premiums'),
    returned: debitIn(booked, 'refunds'),
    claimsPaid: claimsPaidByUs(booked),
  };
  return {
    id: month,
    schemaVersion: SCHEMA_VERSION,
    month,
    ...settle(takings, agreementFor(agreements, month), before?.isSettledElsewhere ? null : before),
    isSettledElsewhere: settledElsewhereThrough !== null && month <= settledElsewhereThrough,
  };
}

interface Books {
  shards: readonly AccountShard[];
  settings: SettlementSettings;
  /** The last settlement that was closed. */
  latest: Settlement | null;
}

/** What closing a month now would give for it and for each open one before it, oldest first. */
function provisionalSettlements(month: Month, { shards, settings, latest }: Books) {
  const all: Settlement[] = [];
  for (const each of monthsToClose(month, latest?.month ?? null, bookedMonths(shards)[0]))
    all.push(settlementOf(each, movementIn(shards, each), settings, all.at(-1) ?? latest));
  return all;
}

/** Null for a month that is no later than `latest`. */
export const provisionalSettlement = (month: Month, books: Books) =>
  provisionalSettlements(month, books).at(-1) ?? null;

export const previewRemittances = (
  month: Month,
  books: Books,
  closedThrough: Month | null,
): RemittancePreview => ({
  months: provisionalSettlements(month, books)
    .filter((each) => !each.isSettledElsewhere && each.month > (closedThrough ?? ''))
    .map((each) => ({
      month: each.month,
      amount: Math.max(each.net, 0),
      isSample: each.agreement.isSample,
    })),
  isFirst: maySettleElsewhere(books.settings, closedThrough),
});

export const isRemitted = ({ net, isSettledElsewhere }: Settlement) =>
  net > 0 && !isSettledElsewhere;

export const remittanceDueOn = ({ month, agreement }: Pick<Settlement, 'month' | 'agreement'>) =>
  addDays(lastDayOf(month), agreement.daysToRemit);

/** Nothing can be remitted for an open month, so the first remittance's day is the closing's too. */
export function closingDueOn(openMonths: Month[], settings: SettlementSettings): Day | null {
  const month = openMonths.find((each) => each > (settings.settledElsewhereThrough ?? ''));
  if (!month) return null;
  return remittanceDueOn({ month, agreement: agreementFor(settings.agreements, month) });
}
