import { MAY_STILL_BE_REFUNDED } from '@cobijo/domain/billing/ledger/card-refunds';
import {
  goesBackToCard,
  isBeingRefunded,
  isChargeback,
  mayGoBackByBank,
  type HeldPayment,
} from '@cobijo/domain/billing/held-payments/records';
import { priceDifferenceIdOf } from '@cobijo/domain/billing/ledger/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { checkNoCardRefund } from '../../../core/ledger/check-no-card-refund';
import { releaseHold, settleHold } from '../../../core/ledger/hold-payment';
import { loadLedger } from '../../../core/ledger/load-ledger';
import { reviewRefunds } from '../../../core/ledger/review-refund';
import type { Change } from '../../../platform/change';

export type Decision = OperationInput<'settleHeldPayment'>;

/** An ending's refund depends on whether an overcharge was returned, and an admin may pay it next. */
export async function reviewRefundAfterOvercharge(
  change: Change,
  { id, reason, memberId }: HeldPayment,
) {
  const member =
    reason === 'overcharged' && memberId && (await change.get(collections.members.doc(memberId)));
  if (!member) return;
  const ledger = await loadLedger(change, member);
  const payment = ledger.find((each) => priceDifferenceIdOf(each.id) === id);
  await reviewRefunds(change, member, ledger, payment);
}

/** Refuses to settle by hand what Mercado Pago may be returning, or has not been asked to. */
export async function checkMaySettleByHand(
  change: Change,
  held: HeldPayment,
  { action }: Pick<Decision, 'action'>,
) {
  if (isBeingRefunded(held)) throw new Refusal('conflict', MAY_STILL_BE_REFUNDED);
  if (action !== 'refund' || isChargeback(held)) return;
  if (goesBackToCard(held) && !mayGoBackByBank(held)) {
    const message = held.isCredited
      ? 'Este pago da cobertura. Si lo devolvió por el banco, anúlelo en la ficha del titular.'
      : 'Pida primero la devolución a Mercado Pago.';
    throw new Refusal('conflict', message);
  }
  const member =
    held.reason === 'overcharged' &&
    held.memberId &&
    (await change.get(collections.members.doc(held.memberId)));
  const ledger = member ? await loadLedger(change, member) : [];
  await checkNoCardRefund(
    change,
    ledger.filter(({ id }) => priceDifferenceIdOf(id) === held.id),
  );
}

/** `isTold`: its payout e-mails the member. */
export async function closeAsTransferred(
  change: Change,
  held: HeldPayment,
  isTold: boolean,
): Promise<void> {
  const returned = { ...held, ...(held.provider && { isReturnedByBank: true }) };
  if (isTold) settleHold(change, { ...returned, outcomeToldOn: change.today }, 'refunded');
  else await releaseHold(change, returned, 'refunded');
  await reviewRefundAfterOvercharge(change, held);
}
