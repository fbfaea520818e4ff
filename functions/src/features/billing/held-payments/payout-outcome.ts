import type { HeldPayment } from '@cobijo/domain/billing/held-payments/records';
import { priceDifferenceIdOf } from '@cobijo/domain/billing/ledger/records';
import type { Payout } from '@cobijo/domain/billing/payouts/records';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { closeReturnedTwice, isReturnedTwice } from '../../../core/ledger/flag-returned-twice';
import { putHold } from '../../../core/ledger/hold-payment';
import { loadLedger } from '../../../core/ledger/load-ledger';
import type { PayoutOutcome } from '../../../core/stores/payout-store';
import type { Change } from '../../../platform/change';
import {
  checkMaySettleByHand,
  closeAsTransferred,
  reviewRefundAfterOvercharge,
} from './settle-by-hand';

async function loadHeld(change: Change, { source }: Payout): Promise<HeldPayment> {
  const held = await change.get(collections.heldPayments.doc(source.id));
  if (!held) throw new Refusal('not-found', 'No encontramos el pago retenido.');
  return held;
}

/** The payment behind it has gone back whole since it was transferred, so nothing may be left to owe. */
async function isOverchargeGoneBack(
  change: Change,
  { id, memberId, reason }: HeldPayment,
): Promise<boolean> {
  if (reason !== 'overcharged') return false;
  const member = memberId && (await change.get(collections.members.doc(memberId)));
  const ledger = member ? await loadLedger(change, member) : [];
  return ledger.some(
    (entry) => entry.kind === 'reversal' && priceDifferenceIdOf(entry.reverses) === id,
  );
}

/** For held money and overcharges that go back by transfer. */
export const heldRefundOutcome: PayoutOutcome = {
  async paid(change, payout) {
    const held = await loadHeld(change, payout);
    await checkMaySettleByHand(change, held, { action: 'refund' });
    change.audit('held-payment-refund', held.memberId, { paymentId: held.id });
    await closeAsTransferred(change, held, true);
  },

  async undone(change, payout) {
    const { isReturnedByBank: _, ...untransferred } = await loadHeld(change, payout);
    // Its card has returned it since, so nothing is left to credit or to send again.
    if (await isReturnedTwice(change, untransferred.id)) {
      putHold(change, untransferred);
      return closeReturnedTwice(change, untransferred.id);
    }
    const { outcomeToldOn: __, ...held } = untransferred;
    putHold(change, { ...held, status: 'open', settledAt: null, isToReturn: true });
    if (await isOverchargeGoneBack(change, held))
      change.set(collections.payouts, { ...payout, isUnderReview: true });
    await reviewRefundAfterOvercharge(change, held);
  },
};
