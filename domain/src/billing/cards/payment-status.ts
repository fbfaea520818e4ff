import type { Instant } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import type { HeldPayment } from '../held-payments/records';
import type { HoldReason } from '../ledger/hold-reasons';
import { chargebackQuestion, verdictMark, verdictOf, type Verdict } from './chargeback-verdict';
import type { CardPayment } from './records';

/** What Mercado Pago says of a payment now. */
export interface PaymentState {
  status: string;
  detail: string;
  amount: Centavos;
  refunded: Centavos;
  currency: string;
  updatedAt: Instant;
}

/** False for a repeat, for an answer that a later one overtook, and after a refund, which is final. */
export function isNewerThanApplied(
  { status, detail, updatedAt }: Pick<PaymentState, 'status' | 'detail' | 'updatedAt'>,
  applied: Pick<CardPayment, 'status' | 'updatedAt' | 'raised'> | null,
): boolean {
  if (!applied) return true;
  if (applied.status === 'refunded') return false;
  if (updatedAt !== applied.updatedAt) return updatedAt > applied.updatedAt;
  const isVerdictOwed =
    !!verdictOf({ status, detail }) && !!applied.raised?.startsWith(chargebackQuestion(''));
  return status !== applied.status || isVerdictOwed;
}

export interface AdminQuestion {
  /** Names the question. It is stored with the payment, so that the same one is asked only once. */
  raised: string;
  /** The money to put before an admin, or null when this question has been asked already. */
  hold: { reason: HoldReason; amount: Centavos } | null;
}

export type PaymentAction =
  /** `approvalStepFor` says what is left to do. */
  | { kind: 'credit' }
  /** Cover stays as it is. */
  | ({ kind: 'ask-admin' } & AdminQuestion)
  | { kind: 'reverse-refund' }
  /** It has no verdict yet, so an admin is told too. */
  | ({ kind: 'reverse-chargeback' } & AdminQuestion)
  | { kind: 'end-chargeback'; verdict: Verdict; raised: string }
  /** No money has moved. */
  | { kind: 'note-attempt'; outcome: 'declined' | 'in-review' };

export const isInPesos = ({ currency }: Pick<PaymentState, 'currency'>) => currency === 'ARS';

/** What a payment's status asks of our books. `lastRaised` is the question last put to an admin. */
export function actionFor(payment: PaymentState, lastRaised: string | null): PaymentAction {
  const question = (raised: string, reason: HoldReason, amount: Centavos): AdminQuestion => ({
    raised,
    hold: raised === lastRaised ? null : { reason, amount },
  });
  const askAdmin = (reason: 'partial-refund' | 'dispute'): PaymentAction => ({
    kind: 'ask-admin',
    ...question(
      `${reason}:${payment.refunded}`,
      // Any other reason would let an admin credit foreign money as pesos.
      isInPesos(payment) ? reason : 'wrong-currency',
      payment.amount - payment.refunded,
    ),
  });
  const chargeBack = (): PaymentAction => ({
    kind: 'reverse-chargeback',
    ...question(
      chargebackQuestion(payment.detail),
      isInPesos(payment) ? 'chargeback' : 'foreign-chargeback',
      payment.amount - payment.refunded,
    ),
  });

  const staysWon = payment.status === 'approved' && lastRaised === verdictMark('won');
  const verdict = staysWon ? 'won' : verdictOf(payment);
  if (verdict) return { kind: 'end-chargeback', verdict, raised: verdictMark(verdict) };

  switch (payment.status) {
    case 'approved':
      // With no verdict from the provider, only an admin can say that a chargeback was won.
      if (lastRaised?.startsWith('chargeback')) return chargeBack();
      return payment.refunded > 0 ? askAdmin('partial-refund') : { kind: 'credit' };
    case 'in_mediation':
      return askAdmin('dispute');
    case 'refunded':
      return { kind: 'reverse-refund' };
    case 'charged_back':
      return chargeBack();
    case 'rejected':
    case 'cancelled':
      return { kind: 'note-attempt', outcome: 'declined' };
    default: {
      // A bank's check that the payer walked away from must not stop them from trying again.
      const isAbandoned = payment.detail === 'pending_challenge';
      return { kind: 'note-attempt', outcome: isAbandoned ? 'declined' : 'in-review' };
    }
  }
}

/** A payment that its member was told to wait for has been declined for good. */
export const isDeclinedAfterReview = (
  { status }: Pick<PaymentState, 'status'>,
  wasInReview: boolean,
) => wasInReview && (status === 'rejected' || status === 'cancelled');

export interface ApprovalStep {
  /** `new` money is credited now if it fits its order or debit, and is held if it does not. */
  money: 'new' | 'credited' | 'held';
  /** The approval ends a dispute, whose hold closes as soon as the money counts. */
  endsDispute: boolean;
}

/** What an approved payment still needs, given what our books hold under its id. */
export function approvalStepFor(books: {
  isInLedger: boolean;
  held: Pick<HeldPayment, 'status' | 'reason'> | null;
}): ApprovalStep {
  const { isInLedger, held } = books;
  const endsDispute = held?.status === 'open' && held.reason === 'dispute';
  if (isInLedger) return { money: 'credited', endsDispute };
  return { money: held && !endsDispute ? 'held' : 'new', endsDispute };
}
