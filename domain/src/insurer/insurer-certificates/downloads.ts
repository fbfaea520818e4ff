import type { Month } from '../../shared/calendar/days';

export const insurerCertificateRoutes = {
  insurerCertificate: (memberId: string, month: Month) =>
    `/files/insurer-certificates/${memberId}/${month}`,
  certificateUpload: (id: string) => `/files/certificate-uploads/${id}`,
};
