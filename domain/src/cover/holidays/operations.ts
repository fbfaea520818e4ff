import { object } from 'yup';
import { day, REQUIRED, text } from '../../shared/schema/fields';

export const addDecreedDaySchema = () => object({ day: day().required(REQUIRED), name: text(80) });

const removeDecreedDaySchema = () => object({ day: day().required(REQUIRED) });

export const holidaySchemas = {
  addDecreedDay: addDecreedDaySchema,
  removeDecreedDay: removeDecreedDaySchema,
};

export interface HolidayResults {
  addDecreedDay: null;
  removeDecreedDay: null;
}
