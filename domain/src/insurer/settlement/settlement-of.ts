import { claimsPaidByUs, creditIn, debitIn, type Balances } from '../../billing/journal/accounts';
import { monthsToClose } from '../../billing/journal/closing';
import type { AccountShard } from '../../billing/journal/records';
import { bookedMonths, movementIn } from '../../billing/journal/totals';
import { addDays, lastDayOf, type Month } from '../../shared/calendar/days';
import { SCHEMA_VERSION } from '../../shared/storage/stored';
import { agreementFor } from './agreement';
import type { Settlement, SettlementSettings } from './records';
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

/** What closing a month now would give. Null for a month that is no later than `latest`. */
export function provisionalSettlement(month: Month, { shards, settings, latest }: Books) {
  let settlement: Settlement | null = null;
  for (const each of monthsToClose(month, latest?.month ?? null, bookedMonths(shards)[0]))
    settlement = settlementOf(each, movementIn(shards, each), settings, settlement ?? latest);
  return settlement;
}

export const isRemitted = ({ net, isSettledElsewhere }: Settlement) =>
  net > 0 && !isSettledElsewhere;

export const remittanceDueOn = ({ month, agreement }: Settlement) =>
  addDays(lastDayOf(month), agreement.daysToRemit);
