import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import { receiptIdOf, undoingIdOf } from '@cobijo/domain/producers/pay/cash';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../platform/change';
import { moveCash, tellOfCash } from '../stores/producer-balance-store';

/** Keeps what a producer holds in step with a payment that they took, whoever changes it. */
export async function followProducerCash(change: Change, entry: LedgerEntry): Promise<void> {
  if (!entry.collectedBy) return;
  const { producerId, receiptNumber: number } = entry.collectedBy;
  const { amount, paidOn: on, memberId, holder } = entry;
  const [cash, id] = [collections.producerCash(producerId), receiptIdOf(number)];
  const taken = await change.get(cash.doc(id));

  if (entry.kind === 'payment') {
    const receipt = { number, paymentId: entry.id, memberId, holderName: holder.name };
    // A corrected day brings no new money.
    if (taken) change.set(cash, { ...taken, on, receipt });
    else await moveCash(change, producerId, { id, kind: 'taken', amount, on, receipt });
    return;
  }
  // A refund is paid with our money, so the producer still owes what they took.
  if (entry.kind !== 'reversal' || entry.reason !== 'undone' || entry.correctedTo) return;
  if (!taken?.receipt) throw new Error('A payment taken by a producer has lost its receipt');
  const annulment = { id: undoingIdOf(id), amount, on, receipt: taken.receipt };
  change.set(cash, { ...taken, isUndone: true });
  await moveCash(change, producerId, { ...annulment, kind: 'annulled' });
  await tellOfCash(change, producerId, annulment.id);
}
