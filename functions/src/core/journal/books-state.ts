import { BOOKS_STATE_PATH, type BooksState } from '@cobijo/domain/billing/journal/records';
import { collections } from '@cobijo/domain/registry/collections';
import { transact } from '../../platform/change';
import type { Context } from '../../platform/context';
import { read, stored } from '../../platform/store';

/** The first to ask finds out whether any money is older than the journal. */
export async function loadBooksState(context: Context): Promise<BooksState> {
  const known = await read(context, BOOKS_STATE_PATH);
  if (known) return known;
  const history = 'complete';
  return transact(context, async (change) => {
    const state = (await change.get(BOOKS_STATE_PATH)) ?? {
      ...stored('state'),
      closedThrough: null,
      history,
    };
    change.set(collections.books, state);
    return state;
  });
}
