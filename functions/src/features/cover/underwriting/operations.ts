import type { underwritingSchemas } from '@cobijo/domain/cover/underwriting/operations';
import type { Operations } from '../../../platform/operation';
import { answerEntry } from './answer-entry';
import { attachEvidence } from './attach-evidence';
import { decideEntry } from './decide-entry';
import { readEntryReview } from './read-entry-review';
import { removeEvidence } from './remove-evidence';

export const underwritingOperations: Operations<typeof underwritingSchemas> = {
  readEntryReview,
  decideEntry,
  attachEvidence,
  removeEvidence,
  answerEntry,
};
