import type { Day, Instant } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';

export const PAYOUT_KINDS = ['claim', 'refund', 'commission', 'remittance'] as const;
export type PayoutKind = (typeof PAYOUT_KINDS)[number];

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

export interface PayoutPayment {
  paidOn: Day;
  paidBy: Payer;
  reference: string;
}

type PayoutStatus = 'due' | 'paid' | 'cancelled';

/**
 * `payouts/{kind}-{id}-{part}`: whom we owe, by when, and whether it was paid. Treasury reads it,
 * so it says nothing of why: no benefit, no insured person and no day of an event.
 */
export interface Payout extends Stored {
  source: PayoutSource;
  /** The source as its owner knows it, such as a claim's number. */
  sourceNumber: string;
  /** Null when the money is owed to someone who is no member. */
  memberId: string | null;
  /** Set on a commission, so that its producer can read it. */
  producerId?: string;
  /** The member's name, or else the creditor's. */
  name: string;
  amount: Centavos;
  owedAt: Instant;
  dueOn: Day;
  owedOn: Day;
  /** Null until there is one that may be paid. */
  account: PayoutAccount | null;
  /** The user who gave the account. If they are staff, someone else pays. */
  accountEnteredBy?: string;
  /** Staff who agreed that it is owed, such as by accepting a claim. Someone else pays. */
  acceptedBy?: string[];
  /** Its source is being looked at again, so treasury should ask before sending the money. */
  isUnderReview: boolean;
  /** Rises when the account changes or a payment is undone, so that nobody acts on what they did not see. */
  revision: number;
  status: PayoutStatus;
  payment: PayoutPayment | null;
  /** Payments that were noted and taken back, oldest first. */
  undone?: (PayoutPayment & { cause: UndoCause; at: Instant })[];
  closedAt: Instant | null;
}

export const payoutIdOf = ({ kind, id, part }: PayoutSource) => `${kind}-${id}-${part}`;

export const payoutCollections = {
  payouts: collection<Payout>('payouts'),
};
