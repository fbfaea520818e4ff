import { object } from 'yup';
import { JOB_NAMES } from './jobs/names';
import { day, oneOf, optionalText, REQUIRED, text } from '../shared/schema/fields';

export const verifyCoverSchema = () => object({ code: optionalText(200).default('') });

export const runJobSchema = () => object({ job: oneOf(JOB_NAMES) });

export const addDecreedDaySchema = () => object({ day: day().required(REQUIRED), name: text(80) });

export const removeDecreedDaySchema = () => object({ day: day().required(REQUIRED) });
