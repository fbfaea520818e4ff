import type { Day } from '../../shared/calendar/days';
import { shape } from '../../shared/storage/query-shape';
import { producerCollections } from '../records';
import { leadCollections } from './records';

export const leadQueries = {
  /** For one page of rows: a query takes up to 30 ids. */
  leadNotesOn: (producerId: string, memberIds: string[]) =>
    shape(leadCollections.leadNotes, [
      ['producerId', '==', producerId],
      ['memberId', 'in', memberIds],
    ]),
  salesSince: (producerId: string, day: Day) =>
    shape(
      producerCollections.insured(producerId),
      [
        ['signUp.step', '==', 'paid'],
        ['signUp.since', '>=', day],
      ],
      ['signUp.since', 'desc'],
    ),
};
