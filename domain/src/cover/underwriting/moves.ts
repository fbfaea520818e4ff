// What the reviewer and the member may do next. The screens and the server both ask here.
import { ENTRY_REVIEW } from '../../catalogue/policy';
import type { Ending, Term } from '../../membership/types';
import { earliest, type Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import type { EntryReview, ReviewStepKind } from './records';
import { isOver, lastStepOf, timesAsked } from './steps';

export const DECISIONS = ['accept', 'ask-evidence', 'propose-exclusion', 'decline'] as const;
export type Decision = (typeof DECISIONS)[number];

export const ANSWERS = ['send-evidence', 'accept-exclusion', 'leave'] as const;
export type Answer = (typeof ANSWERS)[number];

export type Move = Decision | Answer;

export const STEP_OF_MOVE: Record<Move, ReviewStepKind> = {
  accept: 'accepted',
  'ask-evidence': 'evidence-asked',
  'propose-exclusion': 'exclusion-proposed',
  decline: 'declined',
  'send-evidence': 'evidence-sent',
  'accept-exclusion': 'exclusion-accepted',
  leave: 'left',
};

const NOT_ASKED = 'Ese pedido ya no espera su respuesta. Vuelva a mirar la revisión.';

function problemOfClosed(review: EntryReview): string {
  const { kind, on } = lastStepOf(review);
  if (kind === 'accepted-by-silence')
    return `El plazo venció, y la cobertura quedó firme el ${formatDay(on)}.`;
  return isOver(review)
    ? `Esta revisión terminó el ${formatDay(on)}.`
    : 'La póliza de esta revisión no está vigente hoy.';
}

/** Why a move cannot be made on a review as `reviewOn` gives it. Null when it can. */
export function moveProblem(review: EntryReview, move: Move): string | null {
  const { turn, dueOn } = review;
  if (!turn || !dueOn) return problemOfClosed(review);
  const { kind } = lastStepOf(review);
  switch (move) {
    case 'accept':
      return null;
    case 'send-evidence':
      return kind === 'evidence-asked' ? null : NOT_ASKED;
    case 'accept-exclusion':
    case 'leave':
      return kind === 'exclusion-proposed' ? null : NOT_ASKED;
    case 'ask-evidence':
    case 'propose-exclusion':
    case 'decline':
      if (turn === 'member') return `El titular puede responder hasta el ${formatDay(dueOn)}.`;
      return move !== 'decline' && timesAsked(review) >= ENTRY_REVIEW.maxQuestions
        ? `Ya se le pidió una respuesta ${ENTRY_REVIEW.maxQuestions} veces, que es el máximo.`
        : null;
  }
}

/** A decline, and leaving instead of an exclusion. An ending never lengthens cover. */
export const endingAtEntry = ({ ending }: Pick<Term, 'ending'>, today: Day): Ending => ({
  reason: 'not-admitted',
  endsOn: earliest(today, ending?.endsOn ?? today),
});
