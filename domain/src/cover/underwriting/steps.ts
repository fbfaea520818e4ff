import { ENROLMENT, ENTRY_REVIEW } from '../../catalogue/policy';
import { addDays, type Day } from '../../shared/calendar/days';
import type { EntryReview, ReviewNote, ReviewStep, ReviewStepKind, Turn } from './records';

type Progress = Pick<EntryReview, 'steps'>;

/** Who must act after each step. Any other step ends the review. */
const TURN_AFTER: Partial<Record<ReviewStepKind, Turn>> = {
  opened: 'reviewer',
  'evidence-sent': 'reviewer',
  unanswered: 'reviewer',
  'evidence-asked': 'member',
  'exclusion-proposed': 'member',
};

const DAYS_FOR: Record<Turn, number> = {
  reviewer: ENROLMENT.decisionDays,
  member: ENTRY_REVIEW.answerDays,
};

export function lastStepOf({ steps }: Progress): ReviewStep {
  const step = steps.at(-1);
  if (!step) throw new Error('A review has no step');
  return step;
}

export const turnAfter = (kind: ReviewStepKind): Turn | null => TURN_AFTER[kind] ?? null;

export const isOver = (review: Progress) => !turnAfter(lastStepOf(review).kind);

/** How many times the member was asked for evidence, or to accept an exclusion. */
export const timesAsked = ({ steps }: Progress) =>
  steps.filter(({ kind }) => turnAfter(kind) === 'member').length;

/** The review after one more step, with the deadline that it starts. */
export function withStep(review: EntryReview, kind: ReviewStepKind, on: Day): EntryReview {
  const turn = turnAfter(kind);
  const dueOn = turn && addDays(on, DAYS_FOR[turn]);
  return { ...review, steps: [...review.steps, { kind, on }], dueOn, turn, pausedOn: null };
}

export const textOfStep = (notes: readonly ReviewNote[], step: number) =>
  notes.find((note) => note.step === step && !note.file)?.text ?? '';

export const filesOfStep = (notes: readonly ReviewNote[], step: number) =>
  notes
    .flatMap(({ id, at, file, step: own }) => (file && own === step ? [{ id, at, ...file }] : []))
    .sort((a, b) => a.at.localeCompare(b.at));
