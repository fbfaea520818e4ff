import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { callerMay } from '../../../platform/access';
import { transact } from '../../../platform/change';
import { actorIdOf } from '../../../platform/context';
import type { Operation } from '../../../platform/operation';

/** For a note on the wrong file, or one with a health fact. The audit log keeps none of its words. */
export const removeNote: Operation<'removeNote'> = {
  access: 'notes.write',
  async run(context, { noteId }) {
    const mayRemoveAny = await callerMay(context, 'members.erase');
    return transact(context, async (change) => {
      const note = await change.get(collections.notes.doc(noteId));
      if (!note) return null;
      if (!mayRemoveAny && note.author.id !== actorIdOf(context))
        throw new Refusal('forbidden', 'Solo puede borrarla quien la escribió, o la dirección.');
      change.delete(collections.notes.doc(noteId));
      change.audit('note-removed', note.memberId, { noteId });
      return null;
    });
  },
};
