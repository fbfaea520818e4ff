// The part of a term's refund that goes back through the bank.
import type { Centavos } from '../../shared/money';
import type { MemberRequest, Refund } from './records';
import { paidByHand } from './refund-task';

type Task = Pick<MemberRequest, 'status' | 'refund'>;

/**
 * What a task leaves to transfer. Nothing while Mercado Pago is being asked, or can be: a card
 * payment goes back to its card, unless some of this refund is already in a payment file.
 */
export function refundToTransfer({ status, refund }: Task, isFiled: boolean): Centavos {
  if (status !== 'open' || !refund || refund.provider === 'asking') return 0;
  const mayGoToCard = refund.provider === 'idle' && refund.cardPaymentIds.length > 0;
  return mayGoToCard && !isFiled ? 0 : refund.amount;
}

/**
 * The refund once a transfer of `amount` turns out not to have arrived. The ledger is never
 * rewritten, so what it reversed for that transfer is owed as `bounced`. So is all of it when
 * there is no member left whose refund could be worked out again.
 */
export function refundAfterBounce(
  task: Task & { refund: Refund },
  amount: Centavos,
  hasMember: boolean,
  countedInAnnulments: Centavos,
): Refund {
  const { refund, status } = task;
  const unsettled = hasMember ? Math.min(amount, paidByHand(task) - countedInAnnulments) : 0;
  const bounced = (refund.bounced ?? 0) + amount - unsettled;
  return {
    ...refund,
    amount: amount + (status === 'open' ? refund.amount : 0),
    settled: refund.settled - unsettled,
    ...(bounced > 0 && { bounced }),
    ...(!hasMember && { paymentIds: [], cardPaymentIds: [] }),
  };
}
