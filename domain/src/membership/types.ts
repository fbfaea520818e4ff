import type { PlanChoice } from '../catalogue/prices';
import type { MonthCount, Day, Instant } from '../shared/calendar/days';
import type { Centavos } from '../shared/money';

/** One premium: the stretch of cover that it buys, and its price. */
export interface Period extends PlanChoice {
  months: MonthCount;
  price: Centavos;
}

export const ENDING_REASONS = [
  'cancellation',
  'withdrawal',
  'renunciation',
  'death',
  'fraud',
] as const;

export interface Ending {
  /**
   * `age` and `unpaid` are never stored: the replay finds them. `not-admitted` comes only from the
   * medical review at entry, and says neither who decided nor why.
   */
  reason: (typeof ENDING_REASONS)[number] | 'not-admitted' | 'age' | 'unpaid';
  /** The first day without cover. */
  endsOn: Day;
}

/** One entry into the plan, from its first payment until it lapses or ends. */
export interface Term {
  /** 1 for a member's first term, 2 for the next. */
  id: number;
  policyNumber: string;
  /** Charge dates count from here. For an imported member it is the paid-through day. */
  anchor: Day;
  /** The first covered day on our books. */
  startsOn: Day;
  /** Waiting periods count from here. Null for an imported member whose entry day is unknown. */
  enteredOn: Day | null;
  /** Null for an imported member, who counts as declared. */
  declarationId: string | null;
  ending: Ending | null;
  /** The ending that a death or a fraud brought forward. It holds again if that is corrected. */
  replacedEnding?: Ending;
  /** For each price that the member has been told of, by `priceKeyOf`, its first day for them. */
  priceNotices: Record<string, Day>;
}

export type ReversalReason = 'refund' | 'chargeback' | 'undone';

/** The part of a ledger entry that decides cover. */
export type LedgerMovement = {
  id: string;
  termId: number;
  /** The day on which it takes effect. */
  paidOn: Day;
  recordedAt: Instant;
  periods: Period[];
} & (
  | {
      kind: 'payment' | 'opening';
      /** A reversed entry of the same money, which this one stands in for so that it never counts twice. */
      replaces?: string | null;
      /** Reversed payments of this term that were wrong from the start, and so count on no day. */
      corrects?: string[];
      /** The day that it had before an admin corrected it. */
      correctedFrom?: Day;
    }
  | {
      kind: 'reversal';
      reverses: string;
      reason: ReversalReason;
      /** Set when it only makes way for the same payment under this other day. */
      correctedTo?: Day;
    }
);

export type TermState = 'active' | 'grace' | 'suspended' | 'lapsed' | 'ended';
export type MembershipState = 'none' | 'pending' | TermState;

/** A value that holds from a day until the next step of its timeline. */
export interface Step<Value> {
  from: Day;
  value: Value;
}
export type Timeline<Value> = Step<Value>[];

/** Both days included. */
export interface Interval {
  from: Day;
  through: Day;
}

export interface TermSummary extends Term {
  monthsPaid: number;
  /** The last paid day, on which the next premium falls due. */
  chargeDate: Day;
  /** The past, and the future should nothing more be paid. */
  states: Timeline<TermState>;
  plans: Timeline<PlanChoice>;
  /** What the last period paid for, which a plain renewal repeats. */
  renewsAs: PlanChoice;
  /** Every payment was an approval made by mistake, so the term uses up nothing. */
  isVoid: boolean;
}

/**
 * The replayed ledger, cached on the member. It answers for any day until the ledger changes, so
 * screens and jobs need not read the ledger, and are right even when a job runs late.
 */
export interface Membership {
  /** The state on `judgedOn`, for queries. To show or decide, call `standingOn`. */
  state: MembershipState;
  judgedOn: Day;
  inReview: boolean;
  /** A first payment has counted, so the holder's identity is fixed. */
  hasPaid: boolean;
  /** Set when they have paid and every term was refunded in full, which frees their CUIL. */
  isRefunded?: true;
  /** Every covered day of every term, including those to come if nothing more is paid. */
  covered: Interval[];
  /** The latest term. */
  term: TermSummary | null;
}
