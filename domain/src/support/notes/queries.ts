import { ofMember, shape } from '../../shared/storage/query-shape';
import { noteCollections } from './records';

const { notes, followUps } = noteCollections;

export const noteQueries = {
  notesOf: (memberId: string) => shape(notes, [ofMember(memberId)], ['at', 'desc']),
  followUpsOf: (memberId: string) => shape(followUps, [ofMember(memberId)], ['dueOn', 'asc']),
  followUps: () => shape(followUps, []),
};
