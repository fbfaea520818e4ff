import type { Day, Instant } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';

export type PayoutKind = 'claim' | 'refund' | 'commission' | 'remittance';

/** What makes us owe. One source may owe several times, and `part` counts them from 1. */
export interface PayoutSource {
  kind: PayoutKind;
  id: string;
  part: number;
}

export interface PayoutAccount {
  holderName: string;
  /** A CUIL or a CUIT, as 11 digits. */
  taxId: string;
  /** A CBU or a CVU, as 22 digits. */
  cbu: string;
}

export const PAYERS = ['company', 'insurer'] as const;
export type Payer = (typeof PAYERS)[number];

/** Why a payment that was noted did not happen after all. */
export const UNDO_CAUSES = ['mistake', 'returned'] as const;
export type UndoCause = (typeof UNDO_CAUSES)[number];

export const EXCESS_OUTCOMES = ['recovered', 'written-off'] as const;
export type ExcessOutcome = (typeof EXCESS_OUTCOMES)[number];

export interface PayoutPayment {
  paidOn: Day;
  paidBy: Payer;
  reference: string;
}

/** What a payment file told the bank. It stays as it was, whatever becomes of the debt. */
export interface Filing {
  batchId: string;
  /** The batch's code and the line's number, which the bank may print beside its debit. */
  reference: string;
  on: Day;
  amount: Centavos;
  /** Null once its member is erased. */
  account: PayoutAccount | null;
}

/** The record that a refund's `source.id` names: a term's refund task, or a held payment. */
export type RefundOrigin = 'ending' | 'held';

type PayoutStatus = 'due' | 'paid' | 'cancelled';

/**
 * `payouts/{kind}-{id}-{part}`: whom we owe, by when, and whether it was paid. Treasury reads it,
 * so it says nothing of why: no benefit, no insured person and no day of an event.
 */
export interface Payout extends Stored {
  source: PayoutSource;
  refundOf?: RefundOrigin;
  /** The source as its owner knows it, such as a claim's number. */
  sourceNumber: string;
  /** Null when the money is owed to someone who is no member. */
  memberId: string | null;
  /** Set on a commission, so that its producer can read it. */
  producerId?: string;
  /** The member's name, or else the creditor's. */
  name: string;
  /** What is owed, or what was sent once paid. Zero for a filed one that is no longer owed. */
  amount: Centavos;
  owedAt: Instant;
  dueOn: Day;
  owedOn: Day;
  /** Null until there is one that may be paid. */
  account: PayoutAccount | null;
  /** The user who gave the account. If they are staff, someone else pays. */
  accountEnteredBy?: string;
  /** The bank rejected this account, or sent a transfer to it back. */
  hasAccountFailed?: true;
  /** Staff who agreed that it is owed, such as by accepting a claim. Someone else pays. */
  acceptedBy?: string[];
  /** Its source is being looked at again, so treasury should ask before sending the money. */
  isUnderReview: boolean;
  /** Rises with any change to what would be sent, so that nobody acts on what they did not see. */
  revision: number;
  status: PayoutStatus;
  payment: PayoutPayment | null;
  /** Payments that were noted and taken back, oldest first. */
  undone?: (PayoutPayment & {
    cause: UndoCause;
    at: Instant;
    on?: Day;
    amount?: Centavos;
    excess?: Centavos;
  })[];
  filed?: Filing;
  /** The statement's debit that shows its payment. */
  debitId?: string;
  /** The part of `amount` that was sent and no longer owed, and what became of it. */
  excess?: { amount: Centavos; status: 'open' | ExcessOutcome; closedOn?: Day };
  closedAt: Instant | null;
}

export interface BatchLine {
  payoutId: string;
  amount: Centavos;
  /** `released`: treasury said that the bank never got it. */
  state: 'sent' | 'paid' | 'bounced' | 'released';
}

/** `payoutBatches/{id}`: the payouts of one payment file. Their names and accounts stay in them. */
export interface PayoutBatch extends Stored {
  code: string;
  createdAt: Instant;
  createdOn: Day;
  lines: BatchLine[];
}

/** `statementDebits/{fingerprint}`: a bank debit that has paid something, so it never pays again. */
export interface StatementDebit extends Stored {
  day: Day;
  amount: Centavos;
  /** The hash of its words, which tells it from another debit with the same reference. */
  textHash: string;
  payoutIds: string[];
  batchId: string | null;
}

export const payoutIdOf = ({ kind, id, part }: PayoutSource) => `${kind}-${id}-${part}`;

export const payoutCollections = {
  payouts: collection<Payout>('payouts'),
  payoutBatches: collection<PayoutBatch>('payoutBatches'),
  statementDebits: collection<StatementDebit>('statementDebits'),
};
