import { payoutCollections } from '../../billing/payouts/records';
import { shape } from '../../shared/storage/query-shape';
import { settlementCollections } from './records';

export const settlementQueries = {
  latestSettlements: () => shape(settlementCollections.settlements, [], ['month', 'desc']),
  dueRemittances: () =>
    shape(payoutCollections.payouts, [
      ['status', '==', 'due'],
      ['source.kind', '==', 'remittance'],
    ]),
};
