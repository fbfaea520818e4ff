import { payoutPostings } from '@cobijo/domain/billing/journal/postings';
import type { Payout } from '@cobijo/domain/billing/payouts/records';
import type { Change } from '../../platform/change';
import { book } from './book';

/** Books whatever payment or undoing of a payout the journal lacks. */
export async function bookPayout(change: Change, payout: Payout): Promise<void> {
  for (const posting of payoutPostings(payout, change.today)) await book(change, posting);
}
