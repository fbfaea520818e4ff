// Health answers that are not yet signed. They are kept apart from other drafts, since leaving a
// declaration discards all of its answers.
import { memoryDrafts } from './memory-drafts';

export const {
  hasAny: hasUnsavedAnswers,
  read: readUnsavedAnswers,
  keep: keepUnsavedAnswers,
  dropAll: forgetUnsavedAnswers,
} = memoryDrafts();
