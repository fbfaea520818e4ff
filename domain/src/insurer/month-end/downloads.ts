import type { Month } from '../../shared/calendar/days';

/** `format` is `csv` or `xlsx`. */
export const insurerMonthRoutes = {
  insurerMovements: (month: Month, format: string) => `/files/movements/${month}/${format}`,
  insurerSettlement: (month: Month, format: string) => `/files/settlement/${month}/${format}`,
};
