import type { Month } from '../shared/calendar/days';

/** Spreadsheets. A producer gets their own; an admin, anyone's and the summary. */
export const producerRoutes = {
  portfolio: (producerId: string) => `/files/portfolios/${producerId}`,
  commissions: (producerId: string, month: Month) => `/files/commissions/${producerId}/${month}`,
  commissionSummary: (month: Month) => `/files/commission-summaries/${month}`,
};
