// Whoever changes a record of members' money says so here. The journal follows it at the end of the
// same transaction, when all the records agree again.
import { isDeepStrictEqual } from 'node:util';
import { followPayments, type Followed } from '@cobijo/domain/billing/journal/follow-payment';
import { paymentIdIn } from '@cobijo/domain/billing/journal/payment-records';
import { dayUndone } from '@cobijo/domain/billing/journal/postings';
import type { Payout } from '@cobijo/domain/billing/payouts/records';
import { commissionLineOf } from '@cobijo/domain/producers/commission';
import { collections } from '@cobijo/domain/registry/collections';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import type { Centavos } from '@cobijo/domain/shared/money';
import type { Change } from '../../platform/change';
import { bookNew } from './book';
import { loadMemberPayments, loadPaymentsAround, type Payments } from './load-payments';

function isNews({ records, source, postings }: Followed): boolean {
  if (records.booked) return !isDeepStrictEqual(records.booked, source);
  return postings.length + records.entries.length + records.holds.length > 0;
}

/** What the journal lacks of these payments. */
export const unbooked = (
  { today, at }: Change,
  { payments, refunds }: Payments,
  transfer?: Transfer,
) => followPayments(payments, refunds, { today, at, ...transfer }).filter(isNews);

export async function bookFollowed(change: Change, followed: Followed): Promise<void> {
  const { records, postings, source } = followed;
  change.set(collections.journalSources, source);
  // Release 1.0.0 left a line for each ledger entry. The journal's own take their place.
  const old = records.booked ? [] : records.entries.filter((each) => each.recordedAt !== change.at);
  for (const { id, producerId } of old)
    if (producerId) change.delete(collections.commissions(producerId).doc(id));
  for (const posting of postings) {
    const line = commissionLineOf(await bookNew(change, posting));
    // A producer cannot read the journal, so each entry leaves them a line.
    if (line && posting.producerId) change.set(collections.commissions(posting.producerId), line);
  }
}

interface Transfer {
  transferredOn: Day;
  isUndoing: boolean;
  /** What undoing it took off a term's `settled`. */
  returned?: { termId: number; amount: Centavos };
}

/** For each change, each refund that it pays or undoes, by member or else by held payment. */
const transfers = new WeakMap<Change, Map<string, Transfer>>();

/** A refund is booked with the payment that it returns, on the day that treasury gave. */
export function noteRefundDay(change: Change, { memberId, source, payment, undone }: Payout): void {
  const undoing = undone?.at(-1);
  const transferredOn = payment?.paidOn ?? (undoing && dayUndone(undoing));
  if (!transferredOn) return;
  const noted = transfers.get(change) ?? new Map<string, Transfer>();
  transfers.set(
    change,
    noted.set(memberId ?? paymentIdIn(source.id), { transferredOn, isUndoing: !payment }),
  );
}

export const refundDayIn = (change: Change, memberId: string) =>
  transfers.get(change)?.get(memberId)?.transferredOn ?? change.today;

/** Tells a bounce from a waiver that is forgotten, which lowers `settled` too. */
export function noteRefundReturned(
  change: Change,
  memberId: string,
  returned: Transfer['returned'],
): void {
  const transfer = transfers.get(change)?.get(memberId);
  if (transfer) transfer.returned = returned;
}

function followLastly(change: Change, key: string, load: () => Promise<Payments>): void {
  change.lastly(`journal/${key}`, async () => {
    const { payments, refunds: loaded } = await load();
    const [first] = payments;
    const owner = (first?.entries[0] ?? first?.holds[0])?.memberId ?? key;
    const transfer = transfers.get(change)?.get(owner);
    const refunds = loaded.map((refund) =>
      refund.termId === transfer?.returned?.termId
        ? { ...refund, justReturned: transfer.returned.amount }
        : refund,
    );
    for (const each of unbooked(change, { payments, refunds }, transfer))
      await bookFollowed(change, each);
  });
}

/** After a ledger entry, a hold, a partial refund or a card payment has changed. */
export const followPayment = (change: Change, recordId: string) =>
  followLastly(change, paymentIdIn(recordId), () => loadPaymentsAround(change, recordId));

/** After a refund task of the member's has changed. */
export const followRefunds = (change: Change, memberId: string) =>
  followLastly(change, memberId, () => loadMemberPayments(change, memberId));
