import type { Day } from '@cobijo/domain/shared/calendar/days';
import { producerIdOn, rateOn } from '@cobijo/domain/producers/commission';
import type { Member } from '@cobijo/domain/people/members/records';
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../platform/change';
import { read } from '../../platform/store';

/** Who earns on a member's payment, and at what rate, as both stood on the day that it was made. */
export async function commissionTermsOn(
  { context }: Change,
  member: Member,
  paidOn: Day,
): Promise<Pick<LedgerEntry, 'producerId' | 'commissionRate'>> {
  const producerId = producerIdOn(member, paidOn);
  // Not locked: all of a producer's clients would otherwise queue on this one record.
  const producer = producerId && (await read(context, collections.producers.doc(producerId)));
  return { producerId, commissionRate: producer ? rateOn(producer, paidOn) : 0 };
}
