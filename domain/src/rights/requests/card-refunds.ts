// Returning payments through Mercado Pago.

export type CardRefundOutcome = 'refunded' | 'refused' | 'pending';

/** The payment as fetched afterwards outweighs the provider's answer to our request. */
export function cardRefundOutcome(answer: string, paymentStatus: string): CardRefundOutcome {
  if (paymentStatus === 'refunded') return 'refunded';
  return ['rejected', 'cancelled'].includes(answer) ? 'refused' : 'pending';
}

/** An admin pays all that is left, so nothing may still be on its way back to a card. */
export const mustBePaidByHand = (outcomes: CardRefundOutcome[]) =>
  outcomes.includes('refused') && !outcomes.includes('pending');
