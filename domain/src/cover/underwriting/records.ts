import type { Day, Instant } from '../../shared/calendar/days';
import type { StoredFile } from '../../shared/files/stored-file';
import { collection } from '../../shared/storage/collection';
import type { DueMark } from '../../shared/storage/due-mark';
import type { Stored } from '../../shared/storage/stored';

export type ReviewStepKind =
  | 'opened'
  | 'evidence-asked'
  | 'evidence-sent'
  | 'exclusion-proposed'
  /** The member's days to answer ran out. */
  | 'unanswered'
  | 'accepted'
  | 'accepted-automatically'
  | 'accepted-by-silence'
  | 'exclusion-accepted'
  | 'declined'
  /** The member refused an exclusion, or took back the request for a relative. */
  | 'left';

export interface ReviewStep {
  kind: ReviewStepKind;
  on: Day;
}

export type Turn = 'reviewer' | 'member';

/**
 * `entryReviews/{id}`: the medical review of one person's entry into one term. It holds no text:
 * that is in `reviewNotes`. Read it through `reviewOn`, which is right even when the job is late.
 */
export interface EntryReview extends Stored {
  memberId: string;
  /** `HOLDER`, or a relative's id. */
  personId: string;
  termId: number;
  declarationId: string;
  openedAt: Instant;
  /** Oldest first, and never empty. The last one says where the review stands. */
  steps: ReviewStep[];
  /** The last day for the next step. Null once the review is over. */
  dueOn: Day | null;
  /** Set while the policy gives nothing to review. The clock stops meanwhile. */
  pausedOn: Day | null;
  /** Derived, for queries. Null when it is over or paused. */
  turn: Turn | null;
  /** When the job next has something to store. */
  workDue: DueMark | null;
}

interface EvidenceFile extends StoredFile {
  name: string;
}

/** `reviewNotes/{id}`: the words of one step, or one file sent for it. A health record. */
export interface ReviewNote extends Stored {
  memberId: string;
  reviewId: string;
  /** The position of its step in the review. A file belongs to the step that asked for it. */
  step: number;
  at: Instant;
  text: string;
  file: EvidenceFile | null;
}

/** `exclusions/{id}`: what one person's cover leaves out, once the member has accepted it. A health record. */
export interface Exclusion extends Stored {
  memberId: string;
  /** `HOLDER`, or a relative's id. */
  personId: string;
  termId: number;
  text: string;
  /** It bears on events of this day and later. */
  from: Day;
}

/** A step has one text at most. */
export const noteIdOf = (reviewId: string, step: number) => `${reviewId}-${step}`;

export const underwritingCollections = {
  entryReviews: collection<EntryReview>('entryReviews'),
  reviewNotes: collection<ReviewNote>('reviewNotes'),
  exclusions: collection<Exclusion>('exclusions'),
};
