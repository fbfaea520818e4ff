import type { Order } from '../../billing/orders/records';
import type { RenewalPromise } from '../../billing/orders/renewal-promise';
import type { Payout } from '../../billing/payouts/records';
import type { Transfer } from '../../billing/transfers/records';
import type { LedgerMovement } from '../../membership/types';
import type { Member } from '../../people/members/records';
import type { Day } from '../../shared/calendar/days';
import type { NextStep } from '../claims/next-step';
import type { EntryReview } from '../underwriting/records';

/** Most pressing first. From `waiting` on, the member has nothing to do. */
export const TASK_KINDS = [
  'reinstate',
  'entry-review',
  'overdue',
  'rejected-transfer',
  'refund-account',
  'purchase',
  'claim',
  'declaration',
  'request',
  'payment-near',
  'debit',
  'address',
  'waiting',
  'ending',
] as const;

interface TaskLink {
  label: string;
  to: string;
}

/** Something that a member must do, or should know is under way. It holds no health fact. */
export interface MemberTask {
  kind: (typeof TASK_KINDS)[number];
  tone: 'danger' | 'warning' | 'info';
  title: string;
  text: string;
  /** What gets it done. */
  action?: TaskLink;
  /** Where to read more, or another way. */
  aside?: TaskLink;
  /** It asks for a premium, which the member may have transferred already. */
  asksForPremium?: true;
  /** The last day to do it without a loss. */
  dueOn?: Day;
}

/** All but the member is read apart, and may be left out until it is known. */
export interface TaskFacts {
  member: Member;
  /** Null when there is nothing to ask for. */
  renewal?: RenewalPromise | null;
  ledger?: readonly LedgerMovement[];
  openOrder?: Order | null;
  /** Money of theirs awaits an admin. */
  hasHeldPayment?: boolean;
  rejectedTransfer?: Transfer | null;
  /** As `reviewOn` gives them. */
  reviews?: readonly EntryReview[];
  /** By the id of each open claim. */
  claimSteps?: Record<string, NextStep>;
  /** The kind, in words, of a request that was made in their name without signing in. */
  unconfirmedRequest?: string;
  /** Their unpaid refunds that go by transfer. */
  refunds?: readonly Payout[];
  isAddressFlagged?: boolean;
}
