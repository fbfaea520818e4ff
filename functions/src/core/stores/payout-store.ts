import { isDeepStrictEqual } from 'node:util';
import { payoutIdOf, type Payout, type PayoutSource } from '@cobijo/domain/billing/payouts/records';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import type { Change } from '../../platform/change';
import { stored } from '../../platform/store';

export type Debt = Pick<
  Payout,
  'source' | 'sourceNumber' | 'memberId' | 'name' | 'amount' | 'dueOn' | 'account' | 'isUnderReview'
>;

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
  const { name, account, isUnderReview } = debt;
  const revision = before.revision + (isDeepStrictEqual(account, before.account) ? 0 : 1);
  const payout = { ...before, name, account, isUnderReview, revision };
  if (!isDeepStrictEqual(payout, before)) change.set(collections.payouts, payout);
}

export async function cancelPayout(change: Change, source: PayoutSource): Promise<void> {
  const payout = await change.get(collections.payouts.doc(payoutIdOf(source)));
  if (payout?.status !== 'due') return;
  change.set(collections.payouts, {
    ...payout,
    status: 'cancelled',
    isUnderReview: false,
    closedAt: change.at,
  });
}
