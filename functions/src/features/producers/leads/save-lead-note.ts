import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../../platform/change';
import { stored } from '../../../platform/store';

/** An empty text deletes it. */
export function saveLeadNote(change: Change, producerId: string, memberId: string, text: string) {
  const id = `${producerId}_${memberId}`;
  if (text) change.set(collections.leadNotes, { ...stored(id), producerId, memberId, text });
  else change.delete(collections.leadNotes.doc(id));
}
