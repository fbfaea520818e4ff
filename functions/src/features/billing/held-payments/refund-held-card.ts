import {
  goesToAdmin,
  minutesBeforeRetry,
  triesAfter,
  type CardRefundOutcome,
  type TryResult,
} from '@cobijo/domain/billing/ledger/card-refunds';
import { isBeingRefunded, type HeldPayment } from '@cobijo/domain/billing/held-payments/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { putHold } from '../../../core/ledger/hold-payment';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { markIn, type Task } from '../../../platform/jobs/job';
import { returnToCard } from '../cards/return-to-card';

/** Leaves the refund to the job, so that it is followed up whatever becomes of the first try. */
export function scheduleHeldRefund(change: Change, held: HeldPayment): HeldPayment {
  const asking: HeldPayment = {
    ...held,
    cardRefund: { state: 'asking', attempts: 0, refusals: held.cardRefund?.refusals ?? 0 },
    refundDue: markIn(change.context, 1),
  };
  putHold(change, asking);
  return asking;
}

/** `outcome` is null when the case had closed, so nothing was tried. */
const noteOutcome = (context: Context, tried: HeldPayment, outcome: TryResult | null) =>
  transact(context, async (change) => {
    const held = await change.get(collections.heldPayments.doc(tried.id));
    // Another mark means that someone has asked again meanwhile, and their try has the last word.
    if (!held?.cardRefund || held.refundDue !== tried.refundDue) return;
    const { attempts } = held.cardRefund;
    const isRefused = !!outcome && isBeingRefunded(held) && goesToAdmin(held.cardRefund, outcome);
    if (outcome === 'refused')
      change.audit('held-payment-refund-refused', held.memberId, { paymentId: held.id });
    putHold(change, {
      ...held,
      cardRefund: {
        ...held.cardRefund,
        ...(outcome && triesAfter(held.cardRefund, outcome)),
        state: isRefused ? 'refused' : 'asking',
        attempts: attempts + 1,
      },
      refundDue:
        isRefused || !isBeingRefunded(held) ? null : markIn(context, minutesBeforeRetry(attempts)),
    });
  });

/** One try at returning held money to the card that it came from. */
export async function refundHeldCard(
  context: Context,
  held: HeldPayment,
): Promise<CardRefundOutcome | null> {
  const { provider, cardRefund = {} } = held;
  const outcome =
    provider && isBeingRefunded(held)
      ? await returnToCard(context, provider.paymentId, `refund-${provider.paymentId}`, cardRefund)
      : null;
  await noteOutcome(context, held, outcome);
  return outcome;
}

export const followUpHeldRefunds: Task<HeldPayment> = {
  due: (context) => queries.dueHeldRefunds(markIn(context)),
  process: refundHeldCard,
  postpone: (context, held) => noteOutcome(context, held, 'unread'),
};
