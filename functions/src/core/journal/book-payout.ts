import { payoutPostings } from '@cobijo/domain/billing/journal/postings';
import type { Payout } from '@cobijo/domain/billing/payouts/records';
import type { Change } from '../../platform/change';
import { book } from './book';
import { noteRefundDay } from './follow-money';

/** Books whatever payment or undoing of a payout the journal lacks. */
export async function bookPayout(change: Change, payout: Payout): Promise<void> {
  if (payout.source.kind === 'refund') noteRefundDay(change, payout);
  for (const posting of payoutPostings(payout)) await book(change, posting);
}
