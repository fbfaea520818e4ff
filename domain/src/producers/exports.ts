import { object } from 'yup';
import { id } from '../shared/schema/fields';
import { month } from '../shared/schema/month';

export const producerTables = {
  portfolio: () => object({ producerId: id() }),
  commissions: () => object({ producerId: id(), month: month() }),
  commissionSummary: () => object({ month: month() }),
};
