import { isDeepStrictEqual } from 'node:util';
import {
  payoutIdOf,
  type BatchLine,
  type Payout,
  type PayoutAccount,
  type PayoutBatch,
  type PayoutSource,
  type UndoCause,
} from '@cobijo/domain/billing/payouts/records';
import { withAccount, withAmount } from '@cobijo/domain/billing/payouts/amend';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import type { Change } from '../../platform/change';
import { stored } from '../../platform/store';
import { bookPayout } from '../journal/book-payout';

export type Debt = Pick<
  Payout,
  | 'source'
  | 'sourceNumber'
  | 'memberId'
  | 'name'
  | 'amount'
  | 'dueOn'
  | 'account'
  | 'isUnderReview'
  | 'producerId'
  | 'accountEnteredBy'
  | 'acceptedBy'
  | 'refundOf'
>;

/** What one kind of source does about its payouts, in the same transaction. */
export interface PayoutOutcome {
  /** Not called for a transfer of which nothing was owed any more. */
  paid: (change: Change, paid: Payout) => Promise<void>;
  /** It is owed again. The last of `undone` is the payment that did not happen. */
  undone: (change: Change, reopened: Payout, cause: UndoCause) => Promise<void>;
}

export async function loadPayout(change: Change, payoutId: string): Promise<Payout> {
  const payout = await change.get(collections.payouts.doc(payoutId));
  if (!payout) throw new Refusal('not-found', 'No encontramos ese pago.');
  return payout;
}

/** Opens a source's payout, or brings it up to date while it is unpaid. Its amount never changes. */
export async function owe(change: Change, debt: Debt): Promise<void> {
  const id = payoutIdOf(debt.source);
  const before = await change.get(collections.payouts.doc(id));
  if (!before) {
    const opened = { owedAt: change.at, owedOn: change.today, payment: null, closedAt: null };
    change.create(collections.payouts, {
      ...stored(id),
      ...debt,
      ...opened,
      status: 'due',
      revision: 0,
    });
    return;
  }
  if (before.status !== 'due') return;
  const { name, account, accountEnteredBy, isUnderReview } = debt;
  const payout = { ...withAccount(before, account, accountEnteredBy), name, isUnderReview };
  if (!isDeepStrictEqual(payout, before)) change.set(collections.payouts, payout);
}

/** Changes where a payout goes, if it is still to be paid. `enteredBy` is a user's id. */
export async function setPayoutAccount(
  change: Change,
  payoutId: string,
  account: PayoutAccount | null,
  enteredBy?: string,
): Promise<void> {
  const before = await change.get(collections.payouts.doc(payoutId));
  if (before?.status !== 'due') return;
  const payout = withAccount(before, account, enteredBy);
  if (payout !== before) change.set(collections.payouts, payout);
}

/** Every payout that becomes paid is saved here, whichever operation paid it. */
export function savePaidPayout(change: Change, paid: Payout): Promise<void> {
  change.set(collections.payouts, paid);
  return bookPayout(change, paid);
}

/** Every payout whose payment is taken back is saved here. */
export function saveReopenedPayout(change: Change, reopened: Payout): Promise<void> {
  change.set(collections.payouts, reopened);
  return bookPayout(change, reopened);
}

/** One that is in a payment file stays in the list, owing nothing, for treasury to look into. */
export async function cancelPayout(change: Change, source: PayoutSource): Promise<void> {
  const payout = await change.get(collections.payouts.doc(payoutIdOf(source)));
  if (payout?.status === 'due') change.set(collections.payouts, withAmount(payout, 0, change.at));
}

export async function loadBatch(change: Change, batchId: string): Promise<PayoutBatch> {
  const batch = await change.get(collections.payoutBatches.doc(batchId));
  if (!batch) throw new Refusal('not-found', 'No encontramos ese lote.');
  return batch;
}

/** Notes in a payout's batch, if it has one, what became of its line. */
export async function markBatchLine(
  change: Change,
  { id, filed }: Payout,
  state: BatchLine['state'],
): Promise<void> {
  if (!filed) return;
  const batch = await loadBatch(change, filed.batchId);
  const lines = batch.lines.map((line) => (line.payoutId === id ? { ...line, state } : line));
  change.set(collections.payoutBatches, { ...batch, lines });
}
