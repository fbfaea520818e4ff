import { object } from 'yup';
import { day, REQUIRED, text } from '../../shared/schema/fields';

export const addDecreedDaySchema = () => object({ day: day().required(REQUIRED), name: text(80) });

export const removeDecreedDaySchema = () => object({ day: day().required(REQUIRED) });
