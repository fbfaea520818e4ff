import { BOOKS_STATE_PATH, type BooksState } from '@cobijo/domain/billing/journal/records';
import { collections } from '@cobijo/domain/registry/collections';
import { transact } from '../../platform/change';
import type { Context } from '../../platform/context';
import { list, read, stored } from '../../platform/store';
import { paymentIdIn } from '@cobijo/domain/billing/journal/payment-records';
import { queries } from '@cobijo/domain/registry/queries';
import type { Instant } from '@cobijo/domain/shared/calendar/days';

/** Money is older than the journal if the very first payment, or the first hold, is. */
async function hasOlderMoney(context: Context): Promise<boolean> {
  const [entry] = await list(context, queries.oldestLedgerEntries(), 1);
  const [hold] = await list(context, queries.oldestHeldPayments(), 1);
  const isOlder = async (id: string, at: Instant) => {
    const source = await read(context, collections.journalSources.doc(paymentIdIn(id)));
    return !source || source.openedAt > at;
  };
  if (entry && (await isOlder(entry.id, entry.recordedAt))) return true;
  // A hold that was credited may have moved to another id, and then the ledger speaks for it.
  const isFirst = hold && (!entry || hold.heldAt < entry.recordedAt) && hold.status !== 'credited';
  return !!isFirst && isOlder(hold.id, hold.heldAt);
}

async function firstState(context: Context): Promise<BooksState> {
  const history = (await hasOlderMoney(context)) ? 'missing' : 'complete';
  return { ...stored('state'), closedThrough: null, history };
}

/** The state as it is stored, or as it would be. It writes nothing. */
export const booksStateNow = async (context: Context) =>
  (await read(context, BOOKS_STATE_PATH)) ?? firstState(context);

/** Stores the state if there is none yet. */
export async function openBooks(context: Context): Promise<void> {
  if (await read(context, BOOKS_STATE_PATH)) return;
  const state = await firstState(context);
  await transact(context, async (change) => {
    if (!(await change.get(BOOKS_STATE_PATH))) change.create(collections.books, state);
  });
}
