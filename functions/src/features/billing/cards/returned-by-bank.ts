import { chargebackIdOf } from '@cobijo/domain/billing/cards/ledger-ids';
import { reversalIdOf } from '@cobijo/domain/billing/ledger/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../../platform/change';

/**
 * The id under which a charged-back payment was returned whole by transfer, if it was. A refund to
 * the card is final and cannot be charged back, so a refund in its ledger was an admin's.
 */
export async function idReturnedByBank(change: Change, id: string): Promise<string | null> {
  const held = await change.get(collections.heldPayments.doc(id));
  const reversal = await change.get(collections.ledger.doc(reversalIdOf(id)));
  if (held?.isReturnedByBank || (reversal?.kind === 'reversal' && reversal.reason === 'refund'))
    return id;
  return held || reversal ? idReturnedByBank(change, chargebackIdOf(id)) : null;
}
