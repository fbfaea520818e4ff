import type { Month } from '../calendar/days';
import { REQUIRED, textOf } from './fields';

export const MONTH_PATTERN = /^20\d\d-(?:0[1-9]|1[0-2])$/;

export const optionalMonth = () =>
  textOf<Month>(7).matches(MONTH_PATTERN, {
    message: 'Elija el mes y el año',
    excludeEmptyString: true,
  });

export const month = () => optionalMonth().required(REQUIRED);
