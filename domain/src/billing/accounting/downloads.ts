import type { Month } from '../../shared/calendar/days';

/** `format` is `csv` or `xlsx`. */
export const accountingRoutes = {
  journal: (month: Month, format: string) => `/files/journal/${month}/${format}`,
};
