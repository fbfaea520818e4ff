import type { Month } from '../../shared/calendar/days';

export const certificateRoutes = {
  certificate: (memberId: string, month: Month) => `/files/certificates/${memberId}/${month}`,
};
