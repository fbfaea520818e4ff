import type { noteSchemas } from '@cobijo/domain/support/notes/operations';
import type { Operations } from '../../../platform/operation';
import { addNote } from './add-note';
import { listAssignees } from './assignees';
import { addFollowUp, changeFollowUp, completeFollowUp } from './follow-ups';
import { removeNote } from './remove-note';

export const noteOperations: Operations<typeof noteSchemas> = {
  addNote,
  removeNote,
  listAssignees,
  addFollowUp,
  changeFollowUp,
  completeFollowUp,
};
