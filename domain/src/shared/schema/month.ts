import type { Month } from '../calendar/days';
import { REQUIRED, textOf } from './fields';

export const MONTH_PATTERN = /^20\d\d-(?:0[1-9]|1[0-2])$/;

export const month = () =>
  textOf<Month>(7).required(REQUIRED).matches(MONTH_PATTERN, 'Elija el mes y el año');
