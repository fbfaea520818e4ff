import type { Day } from '../../shared/calendar/days';
import { asFieldName } from '../../shared/storage/field-path';
import { shape, ofMember, type Filter } from '../../shared/storage/query-shape';
import { transferCollections, type Transfer, type TransferStatus } from './records';

const { transfers } = transferCollections;

export const transferQueries = {
  pendingTransfers: () => shape(transfers, [['status', '==', 'pendiente']], ['reportedAt', 'asc']),
  reviewedTransfers: () =>
    shape(transfers, [['status', 'in', ['aprobada', 'rechazada']]], ['reviewedAt', 'desc']),
  /** In no order: no index can order by words that it does not know. */
  transfersMatching: (terms: readonly string[], statuses: TransferStatus[]) =>
    shape(transfers, [
      ...terms.map((term): Filter<Transfer> => [`searchWords.${asFieldName(term)}`, '==', true]),
      ['status', 'in', statuses],
    ]),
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
