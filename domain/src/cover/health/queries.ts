import { shape } from '../../shared/storage/query-shape';
import { healthCollections } from './records';

export const healthQueries = {
  healthNotesOf: (memberId: string) =>
    shape(healthCollections.healthNotes, [['memberId', '==', memberId]]),
};
