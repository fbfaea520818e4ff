import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { loadMember } from '../../../core/stores/member-store';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { authorOf, writeNote } from './write-note';

export const addNote: Operation<'addNote'> = {
  access: 'notes.write',
  async run(context, { requestId, memberId, kind, text }) {
    const author = await authorOf(context);
    await limitRate(context, 'notesByUser', author.id);
    return transact(context, async (change) => {
      await loadMember(change, memberId);
      const saved = await change.get(collections.notes.doc(requestId));
      if (!saved) writeNote(change, { id: requestId, memberId, kind, text, author });
      else if (saved.text !== text || saved.memberId !== memberId) {
        throw new Refusal(
          'conflict',
          'La nota ya se había guardado con el texto anterior. Copie lo nuevo y recargue la página.',
        );
      }
      return null;
    });
  },
};
