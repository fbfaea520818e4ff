import { object } from 'yup';
import { month } from '../../shared/schema/month';

export const settlementTables = { insurerSettlement: () => object({ month: month() }) };
