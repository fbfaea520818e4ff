import { queries } from '@cobijo/domain/registry/queries';
import { dataOf } from '@/lib/live/live';
import { useLiveList } from '@/lib/live/use-live-list';
import { useProducer } from './use-producer';

/** Gives each of these clients' note, with one listener. Null until the notes have arrived. */
export function useLeadNotes(memberIds: string[]) {
  const { id } = useProducer();
  const query = memberIds.length > 0 ? queries.leadNotesOn(id, memberIds) : null;
  const notes = dataOf(useLiveList(query, memberIds.length))?.rows;
  return (memberId: string) =>
    notes ? (notes.find((note) => note.memberId === memberId)?.text ?? '') : null;
}
