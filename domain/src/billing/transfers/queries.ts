import { shape, ofMember } from '../../shared/storage/query-shape';
import { transferCollections } from './records';

const { transfers } = transferCollections;

export const transferQueries = {
  pendingTransfers: () => shape(transfers, [['status', '==', 'pendiente']], ['reportedAt', 'asc']),
  reviewedTransfers: () =>
    shape(transfers, [['status', 'in', ['aprobada', 'rechazada']]], ['reviewedAt', 'desc']),
  transfersOf: (memberId: string) => shape(transfers, [ofMember(memberId)], ['reportedAt', 'desc']),
};
