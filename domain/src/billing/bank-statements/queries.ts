import type { Day } from '../../shared/calendar/days';
import { shape } from '../../shared/storage/query-shape';
import { bankStatementCollections } from './records';

const { statementRows, statementLayouts } = bankStatementCollections;

export const bankStatementQueries = {
  rowsOfPayments: (paymentIds: string[]) => shape(statementRows, [['paymentId', 'in', paymentIds]]),
  rowsWithReference: (field: 'referenceKey' | 'credit.reference', values: string[], since: Day) =>
    shape(statementRows, [
      [field, 'in', values],
      ['credit.day', '>=', since],
    ]),
  statementLayouts: () => shape(statementLayouts, [], ['savedAt', 'desc']),
};
