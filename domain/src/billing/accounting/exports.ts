import { object } from 'yup';
import { month } from '../../shared/schema/month';

export const accountingTables = { journal: () => object({ month: month() }) };
