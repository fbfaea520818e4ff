import { number, object } from 'yup';
import { id, oneOf, optionalText, REQUIRED, text } from '../../shared/schema/fields';
import type { RelativeHealth } from '../health/records';
import { ANSWERS, DECISIONS, type Decision } from './moves';
import type { ReviewNote } from './records';

const MAX_NOTE_LENGTH = 1000;
export const MAX_EVIDENCE_FILES = 10;

const MISSING_TEXT: Record<Exclude<Decision, 'accept'>, string> = {
  'ask-evidence': 'Indique qué tiene que enviar',
  'propose-exclusion': 'Escriba el texto de la exclusión',
  decline: 'Indique el motivo',
};

/** `stepsSeen` is how many steps the caller saw, so that nobody acts on what they have not read. */
const moveSchema = () =>
  object({
    reviewId: id(),
    stepsSeen: number().typeError(REQUIRED).required(REQUIRED).integer(REQUIRED).min(1, REQUIRED),
    text: optionalText(MAX_NOTE_LENGTH).default(''),
  });

export const decideEntrySchema = () =>
  moveSchema().shape({
    decision: oneOf(DECISIONS),
    text: optionalText(MAX_NOTE_LENGTH)
      .default('')
      .when('decision', ([chosen]: unknown[], field) => {
        const decision = DECISIONS.find((each) => each === chosen);
        return decision && decision !== 'accept' ? field.required(MISSING_TEXT[decision]) : field;
      }),
  });

export const answerEntrySchema = () => moveSchema().shape({ answer: oneOf(ANSWERS) });

export const underwritingSchemas = {
  readEntryReview: () => object({ reviewId: id() }),
  decideEntry: decideEntrySchema,
  /** Adds one file to the evidence that was asked for. `answerEntry` then hands it all in. */
  attachEvidence: () => object({ reviewId: id(), uploadId: id(), fileName: text(255) }),
  /** Takes back a file that has not been handed in yet. */
  removeEvidence: () => object({ reviewId: id(), noteId: id() }),
  answerEntry: answerEntrySchema,
};

export interface UnderwritingResults {
  /** `relative` is null for the holder's own review. */
  readEntryReview: { notes: ReviewNote[]; relative: RelativeHealth | null };
  decideEntry: null;
  attachEvidence: null;
  removeEvidence: null;
  answerEntry: null;
}
