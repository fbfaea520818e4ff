import type { Day } from '../../shared/calendar/days';
import { shape, ofMember } from '../../shared/storage/query-shape';
import { transferCollections } from './records';

const { transfers } = transferCollections;

export const transferQueries = {
  pendingTransfers: () => shape(transfers, [['status', '==', 'pendiente']], ['reportedAt', 'asc']),
  reviewedTransfers: () =>
    shape(transfers, [['status', 'in', ['aprobada', 'rechazada']]], ['reviewedAt', 'desc']),
  transfersOf: (memberId: string) => shape(transfers, [ofMember(memberId)], ['reportedAt', 'desc']),
  transfersWithReference: (field: 'referenceKey' | 'bankReference', values: string[], since: Day) =>
    shape(transfers, [
      [field, 'in', values],
      ['paidOn', '>=', since],
    ]),
  /** The first has the most leading zeros of all. */
  transfersByPadding: () =>
    shape(transfers, [['bankReference', '>=', '0']], ['bankReference', 'asc']),
};
