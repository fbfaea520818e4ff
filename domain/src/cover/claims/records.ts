import type { Payer, PayoutAccount } from '../../billing/payouts/records';
import type { PlanId } from '../../catalogue/plans';
import type { WaitingPeriodId } from '../../catalogue/policy';
import type { Interval } from '../../membership/types';
import type { ClaimStatus } from '../../people/members/claim-summary';
import type { Day, Instant } from '../../shared/calendar/days';
import type { StoredFile } from '../../shared/files/stored-file';
import type { Centavos } from '../../shared/money';
import { collection } from '../../shared/storage/collection';
import type { DueMark } from '../../shared/storage/due-mark';
import type { Stored } from '../../shared/storage/stored';
import type { ArticleId } from './articles';
import type { Activity, DocumentKind, FractureSite, PayeeCapacity } from './labels';

/** The benefits that pay money. */
export type ClaimBenefit = WaitingPeriodId | 'fracture';

/** What happened. A fact that the benefit does not ask for, or that was not given, is null. */
export interface ClaimFacts {
  /** `HOLDER`, or a relative's id. For a newborn's stay, it is the mother. */
  personId: string;
  benefit: ClaimBenefit;
  eventOn: Day;
  /** The last day of a stay or of long-term care. Null while it goes on. */
  dischargedOn: Day | null;
  fractureSite: FractureSite | null;
  bornOn: Day | null;
  babies: number | null;
  /** The daily activities that the person cannot do. */
  activities: Activity[] | null;
  /** When the prosthesis that this one replaces was fitted. */
  replacesFrom: Day | null;
  studyCode: string | null;
}

export interface ClaimDocument extends StoredFile {
  id: string;
  kind: DocumentKind;
  /** As its owner named it. It is text to show, never a path or a header. */
  name: string;
  addedOn: Day;
  addedAt: Instant;
  by: 'member' | 'staff';
}

/** One line of the assessment's working. Only `failed` lowers the ceiling; `review` is for a person to judge. */
export interface Check {
  id:
    | 'cover'
    | 'premium'
    | 'waiting'
    | 'notice'
    | 'condition'
    | 'documents'
    | 'overlap'
    | 'exclusion';
  outcome: 'met' | 'failed' | 'review';
  title: string;
  detail: string;
  /** The article that a rejection on this ground would cite. */
  article: ArticleId;
}

/** What the ledger said of the event's day. A decided claim is flagged when this changes. */
export interface Footing {
  termId: number | null;
  planId: PlanId | null;
  policyYear: Interval | null;
  /** The plan's figure for the benefit, daily or yearly. It is 0 without cover or within the wait. */
  limit: Centavos;
  /** The reversed payments that the event's cover relied on. */
  reversedPremiums: string[];
}

export interface Assessment extends Footing {
  checks: Check[];
  /** How the ceiling comes about, line by line. */
  working: { label: string; value: string }[];
  /** The most that the claim can pay in all, its own instalments included. */
  maxPayable: Centavos;
  /** The most that one more instalment can be. Before the first, it equals `maxPayable`. */
  room: Centavos;
  /** For a daily benefit: the most for one day, and the days that can still be paid. */
  dailyLimit: Centavos | null;
  payableDays: Day[];
  /** The stay goes on, so tomorrow may add a day. */
  mayGrow: boolean;
}

/** An accepted amount. Most claims have one. Each has a payout, whose `part` it shares. */
export interface Instalment {
  part: number;
  amount: Centavos;
  /** The days of a stay that it pays for. */
  days: Day[];
  setOn: Day;
  dueOn: Day;
  payment: { paidOn: Day; paidBy: Payer; reference: string } | null;
}

export interface Payee extends PayoutAccount {
  capacity: PayeeCapacity;
  approval: 'not-needed' | 'pending' | 'approved' | 'refused';
  givenOn: Day;
  /** The reviewer who recorded or approved it, and so may not pay it. */
  staffId?: string;
}

export interface ProofRequest {
  askedOn: Day;
  message: string;
  /** Empty when any document or an answer will do. */
  kinds: DocumentKind[];
  /** How many documents the claim had by then. Only later ones answer it. */
  documentsBefore: number;
  arrivedOn: Day | null;
}

export type StepKind =
  | 'reported'
  | 'proof-requested'
  | 'proof-arrived'
  | 'answered'
  | 'discharged'
  | 'corrected'
  | 'accepted'
  | 'accepted-by-silence'
  | 'amount-set'
  | 'closed'
  | 'rejected'
  | 'second-look-asked'
  | 'second-look-upheld'
  | 'withdrawn'
  | 'payee-given'
  | 'payee-approved'
  | 'payee-refused'
  | 'document-removed'
  | 'payment-cancelled'
  | 'payment-undone'
  | 'paid';

/** Something that happened to a claim. The member reads all of it. */
export interface ClaimStep {
  kind: StepKind;
  on: Day;
  at: Instant;
  by: 'member' | 'staff' | 'system';
  /** The form's random id, by which a repeated call is known. */
  requestId?: string;
  text?: string;
  amount?: Centavos;
  article?: ArticleId;
}

/** What a decision rested on. */
export type Grounds = Pick<Footing, 'limit' | 'reversedPremiums'>;

export type FlagCause = 'premium-reversed' | 'cover-changed' | 'overpaid';
export type ReviewTask =
  | 'decide'
  | 'price'
  | 'second-look'
  | 'flag'
  | 'payee'
  | 'instalment'
  | 'message';

/** `claims/{id}`: a health record, which only its member and the medical role read. */
export interface Claim extends Stored, ClaimFacts {
  number: string;
  memberId: string;
  holderName: string;
  personName: string;
  description: string;
  lateReason: string | null;
  channel: 'web' | 'phone';
  /** The day of the notice. For one that came by phone, it may be before `reportedAt`. */
  reportedOn: Day;
  reportedAt: Instant;
  /** To show it or to offer an action, first call `claimOn`. */
  status: ClaimStatus;
  decisionDue: Day;
  isAcceptedBySilence: boolean;
  assessment: Assessment;
  /** A copy of the assessment's. */
  maxPayable: Centavos;
  /** The sum of the instalments. Null until an amount is set. */
  amount: Centavos | null;
  instalments: Instalment[];
  /** Further instalments are expected. */
  isContinuing: boolean;
  documents: ClaimDocument[];
  proofRequests: ProofRequest[];
  secondLook: { askedOn: Day; answeredOn: Day | null } | null;
  payee: Payee | null;
  isSharedWithProducer: boolean;
  /** The member wrote or sent a document after the decision, and no reviewer has opened it since. */
  hasUnreadNews?: boolean;
  /** Set when what a decision rested on has changed, until a reviewer looks at it. */
  flag: { cause: FlagCause; on: Day; before?: Grounds } | null;
  /** Oldest first. */
  steps: ClaimStep[];
  /** Derived on saving: what a reviewer must do next, and by when. */
  task: { kind: ReviewTask; dueOn: Day | null } | null;
  /** Derived on saving, for queries: sorts the reviewers' list by deadline, and is null off it. */
  taskRank: string | null;
  /** Derived on saving: when the job next has something to do. */
  workDue: DueMark | null;
}

export const claimCollections = {
  claims: collection<Claim>('claims'),
};
