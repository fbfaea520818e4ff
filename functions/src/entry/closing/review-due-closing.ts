import { monthsAwaitingClosing } from '@cobijo/domain/billing/accounting/open-months';
import { DUE_CLOSING_ID } from '@cobijo/domain/billing/accounting/records';
import { BOOKS_STATE_PATH, TOTALS_SHARDS } from '@cobijo/domain/billing/journal/records';
import { bookedMonths } from '@cobijo/domain/billing/journal/totals';
import { closingDueOn } from '@cobijo/domain/insurer/settlement/settlement-of';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { loadSettings } from '../../features/insurer/settlement/load-settings';
import type { Change } from '../../platform/change';
import { list, stored } from '../../platform/store';

/** Keeps one row in treasury's queue for as long as a month has ended and is not closed. */
export async function reviewDueClosing(change: Change): Promise<void> {
  const closedThrough = (await change.get(BOOKS_STATE_PATH))?.closedThrough ?? null;
  // Not locked, since every payment writes one of these.
  const shards = closedThrough
    ? []
    : await list(change.context, queries.accountShards(), TOTALS_SHARDS);
  const months = monthsAwaitingClosing(closedThrough, bookedMonths(shards)[0], change.today);
  const path = collections.dueClosings.doc(DUE_CLOSING_ID);
  const due = await change.get(path);
  const month = months.at(-1);
  if (!month) {
    if (due) change.delete(path);
    return;
  }
  const dueOn = closingDueOn(months, await loadSettings(change));
  if (due?.month === month && due.openMonths === months.length && due.dueOn === dueOn) return;
  change.set(collections.dueClosings, {
    ...stored(DUE_CLOSING_ID),
    month,
    openMonths: months.length,
    since: due?.since ?? change.at,
    dueOn,
  });
}
