import { shape } from '../../shared/storage/query-shape';
import { bankStatementCollections } from './records';

const { statementRows, statementLayouts } = bankStatementCollections;

export const bankStatementQueries = {
  rowsOfPayments: (paymentIds: string[]) => shape(statementRows, [['paymentId', 'in', paymentIds]]),
  statementLayouts: () => shape(statementLayouts, [], ['savedAt', 'desc']),
};
