import { holidaySchemas } from '@cobijo/domain/cover/holidays/operations';
import type { Operations } from '../../../platform/operation';
import { addDecreedDay, removeDecreedDay } from './change-decreed-days';

export const holidayOperations: Operations<typeof holidaySchemas> = {
  addDecreedDay,
  removeDecreedDay,
};
