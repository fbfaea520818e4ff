import type { Day } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';

/** Money that came in, as the bank tells it. */
export interface BankMovement {
  day: Day;
  amount: Centavos;
  /** The bank's own number for the movement, or empty. */
  reference: string;
  /** All that the row says in words. */
  text: string;
  payer: string;
}

/** A movement, with what tells it from the others of its file. */
export interface Credit extends BankMovement {
  /** From 1, among its equals. */
  occurrence: number;
  /** Another row of that day and amount has this reference, so it names no movement by itself. */
  isReferenceShared: boolean;
  /** Only when release 1.0.0, or another download, read its row otherwise. It is never stored. */
  formerly?: FormerReading[];
}

/** Money that went out. Its amount is positive, and `payer` is whoever it names. */
export type Debit = Omit<Credit, 'formerly'>;

/** What release 1.0.0 saw of a row, which is what it made the fingerprint from. */
export interface FormerReading extends Omit<BankMovement, 'payer'> {
  /** From 1 and in the file's order, among the rows that it saw as equal. */
  occurrence: number;
  /** The CUIL, or else the name, that we now see on each of those rows. */
  payers: string[];
  isNewestFirst: boolean;
}

/** Whether the movements explain the file's running balance. */
export type BalanceCheck =
  | { status: 'absent' | 'adds-up' }
  | { status: 'breaks'; line: number; expected: Centavos; found: Centavos };

interface UnreadableRow {
  line: number;
  cause: string;
  text: string;
}

export interface Statement {
  credits: { line: number; credit: Credit }[];
  /** How many rows were money going out. */
  debits: number;
  /** Those rows, if they were asked for. */
  outgoing?: { debits: { line: number; debit: Debit }[]; unreadable: UnreadableRow[] };
  unreadable: UnreadableRow[];
  balance: BalanceCheck;
}

export interface MatchedMember {
  id: string;
  name: string;
  email: string;
  cuil: string;
  referenceCode: string;
}

/** One thing that a credit could do for a member. */
export interface Use {
  /** `purchase` is something that nobody was waiting to be paid for. */
  kind: 'link' | 'transfer' | 'order' | 'renewal' | 'purchase' | 'hold';
  /** It changes with what would be bought, so a decision taken on a stale screen is refused. */
  key: string;
  summary: string;
  /** Why a person must look at it first. */
  doubt: string | null;
  /** For a link, how many days lie between the credit and the payment. */
  daysApart: number;
}

export const MATCH_STATUSES = ['certain', 'likely', 'unmatched', 'hand-approved', 'used'] as const;
export type MatchStatus = (typeof MATCH_STATUSES)[number];

export interface Match {
  verdict: MatchStatus;
  reason: string;
  holder: MatchedMember | null;
  use: Use | null;
  /** What a `used` row did. */
  outcome: StatementOutcome | null;
  /** It was used, but its money gave no cover and went to the held payments. */
  isHeld: boolean;
  /** Set on a `used` row: whether an admin can take its decision back from the statement. */
  canBeFreed?: boolean;
}

/** A member whom an admin looked up for a credit, and what it could do for them. */
export interface Prospect {
  holder: MatchedMember;
  state: string;
  uses: Use[];
}

export type StatementOutcome = 'approved' | 'linked' | 'held' | 'set-aside';
