import { entryOf } from '@cobijo/domain/billing/journal/entry';
import {
  BOOKS_STATE_PATH,
  type JournalEntry,
  type Posting,
} from '@cobijo/domain/billing/journal/records';
import { fullName } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../platform/change';
import { read } from '../../platform/store';
import { addToTotals } from './add-to-totals';

/** Not locked: all of a producer's clients would otherwise queue on this one record. */
async function producerNameOf({ context }: Change, producerId: string | null) {
  const producer = producerId && (await read(context, collections.producers.doc(producerId)));
  return producer ? fullName(producer) : null;
}

/** For a posting that is known to be new. The transaction fails if it is not. */
export async function bookNew(change: Change, posting: Posting): Promise<JournalEntry> {
  // Reading this in the transaction is what keeps a booking out of a month that is closing.
  const state = await change.get(BOOKS_STATE_PATH);
  const entry = entryOf(posting, {
    closedThrough: state?.closedThrough ?? null,
    at: change.at,
    producerName: await producerNameOf(change, posting.producerId),
  });
  change.create(collections.journal, entry);
  addToTotals(change, entry);
  return entry;
}

/** The way into the journal. A posting with no lines, or whose id is booked already, adds nothing. */
export async function book(change: Change, posting: Posting): Promise<void> {
  if (posting.lines.length === 0) return;
  if (!(await change.get(collections.journal.doc(posting.id)))) await bookNew(change, posting);
}
