import type { Debit } from '../../people/members/debit';
import type { Day, Instant } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import { collection, type Path } from '../../shared/storage/collection';
import type { DueMark } from '../../shared/storage/due-mark';
import type { Stored } from '../../shared/storage/stored';

/** `cardPayments/{provider's id}`: the provider's state that we last applied. */
export interface CardPayment extends Stored {
  memberId: string | null;
  status: string;
  /** The provider's own time, by which an answer that was overtaken is told and dropped. */
  updatedAt: Instant;
  /** The question last put to an admin, so that a repeated notice does not ask it again. */
  raised: string | null;
  /** A chargeback was won, which leaves `status` as it was. We may never have heard of it open. */
  isWon?: true;
  /** What Mercado Pago kept of it, less what it gave back. Release 1.0.0 did not store it. */
  fee?: Centavos;
}

export type DebitRequest = 'cancel' | 'change-amount';

/** `subscriptions/{provider's id}`: one preapproval. */
export interface Subscription extends Stored, Omit<Debit, 'subscriptionId' | 'isStopping'> {
  memberId: string;
  /** The term that it pays, or null until its first instalment opens one. */
  termId: number | null;
  /** Null when the first instalment is taken at once. */
  startsOn: Day | null;
  createdOn: Day;
  /** The amount before the last change of price, which an instalment already scheduled may still take. */
  formerAmount: Centavos | null;
  /**
   * Set when we want it cancelled. `unpaid` is a debit that cannot bring cover, and `paid-otherwise`
   * one whose retry would charge a premium that has been paid some other way.
   * `paid-while-paused` is one that would do the same on being resumed.
   */
  stopReason: 'customer' | 'unneeded' | 'unpaid' | 'paid-otherwise' | 'paid-while-paused' | null;
  /** The carer who set it up. It stops when their access ends. */
  carerId?: string;
  /** The first attempt to cancel it failed, so its member is told when one works. */
  wasStopDelayed?: true;
  /** How often it has been paused, so that each pause and resumption is told once. */
  pauses?: number;
  syncDue: DueMark | null;
  /** What we have still to ask of the provider, which goes before any routine check. */
  request?: DebitRequest | null;
  /** The `id:status` of recent payments found in our books, which a check need not read again. */
  booked?: string[];
}

/** `notices/{id}`: word from the provider that something changed. Removed once it is applied. */
export interface Notice extends Stored {
  kind: 'payment' | 'subscription' | 'instalment' | 'chargeback';
  resourceId: string;
  receivedAt: Instant;
  attempts: number;
  /** Null once it is set aside for an admin. */
  due: DueMark | null;
}

/** `config/reconciliation` */
export interface ReconciliationConfig extends Stored {
  /** Every payment that the provider changed before this has been looked at. */
  sweptUntil: Instant;
  /** The money that release 1.0.0 held has been checked for payments that our account made. */
  areOldHoldsChecked?: true;
}

export const RECONCILIATION_PATH: Path<ReconciliationConfig> = 'config/reconciliation';

export const cardCollections = {
  cardPayments: collection<CardPayment>('cardPayments'),
  subscriptions: collection<Subscription>('subscriptions'),
  notices: collection<Notice>('notices'),
};
