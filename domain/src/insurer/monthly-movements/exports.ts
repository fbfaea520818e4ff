import { object } from 'yup';
import { month } from '../../shared/schema/month';

export const monthlyMovementTables = { insurerMovements: () => object({ month: month() }) };
