import { formatMoney, type Centavos } from '../../shared/money';
import type { Refund, RequestStatus } from './records';

/** An admin asks Mercado Pago for a refund, records one made at the bank, or finds none is owed. */
export interface RefundDecision {
  action: 'card' | 'paid' | 'waive';
  /** The amount that the admin was looking at. */
  amount: Centavos;
}

export interface ManualSettlement {
  kind: 'settle-by-hand';
  status: 'done' | 'refused';
  /** The refund with its amount counted as settled. */
  refund: Refund;
  /** Whole payments leave the ledger. Unused time is no whole payment, so only the task records it. */
  paymentIdsToReverse: string[];
}

export type RefundSettlement =
  | { kind: 'repeat' }
  | { kind: 'already-closed' }
  | { kind: 'refuse'; message: string }
  | { kind: 'ask-provider' }
  | ManualSettlement;

const CLOSES_AS = { card: 'done', paid: 'done', waive: 'refused' } as const;

const refuse = (message: string): RefundSettlement => ({ kind: 'refuse', message });

/** Counts an amount as settled. What had bounced goes first, and the ledger already shows that part. */
export function withSettled({ bounced = 0, ...refund }: Refund, amount: Centavos): Refund {
  const resent = Math.min(bounced, amount);
  const settled = refund.settled + amount - resent;
  return { ...refund, settled, ...(bounced > resent && { bounced: bounced - resent }) };
}

/** What an admin's decision does to a refund task. */
export function refundSettlementFor(
  { status, refund }: { status: RequestStatus; refund: Refund },
  { action, amount }: RefundDecision,
): RefundSettlement {
  if (status === CLOSES_AS[action]) return { kind: 'repeat' };
  if (status !== 'open') return { kind: 'already-closed' };
  if (refund.amount !== amount) {
    const now = formatMoney(refund.amount);
    return refuse(`El reintegro cambió y ahora es de ${now}. Vuelva a mirarlo.`);
  }
  if (action === 'card') {
    return refund.cardPaymentIds.length > 0
      ? { kind: 'ask-provider' }
      : refuse('Este reintegro no se puede pedir a Mercado Pago.');
  }
  if (refund.provider === 'asking') {
    return refuse(
      'Mercado Pago todavía puede hacer esta devolución. Espere su respuesta, para no pagarla dos veces.',
    );
  }
  return {
    kind: 'settle-by-hand',
    status: CLOSES_AS[action],
    refund: withSettled(refund, refund.amount),
    paymentIdsToReverse: action === 'paid' ? refund.paymentIds : [],
  };
}
