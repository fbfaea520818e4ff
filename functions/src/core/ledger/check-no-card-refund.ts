import { MAY_STILL_BE_REFUNDED } from '@cobijo/domain/billing/ledger/card-refunds';
import { isBeingRefunded } from '@cobijo/domain/billing/held-payments/records';
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import { collections } from '@cobijo/domain/registry/collections';
import { refundIdOf } from '@cobijo/domain/rights/requests/records';
import { Refusal } from '@cobijo/domain/shared/refusal';
import type { Change } from '../../platform/change';

/** Before money is recorded as returned by hand: refuses while Mercado Pago may be returning it. */
export async function checkNoCardRefund(change: Change, entries: LedgerEntry[]): Promise<void> {
  for (const { id, kind, method, memberId, termId } of entries) {
    if (kind !== 'payment' || (method !== 'card' && method !== 'debit')) continue;
    const held = await change.get(collections.heldPayments.doc(id));
    const task = await change.get(collections.requests.doc(refundIdOf(memberId, termId)));
    const isAsked = task?.status === 'open' && task.refund?.provider === 'asking';
    if (isAsked || (held && isBeingRefunded(held)))
      throw new Refusal('conflict', MAY_STILL_BE_REFUNDED);
  }
}
