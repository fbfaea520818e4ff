import type { Month } from '../../shared/calendar/days';

export type CertificateMail = { template: 'certificate-ready'; memberId: string; month: Month };

export const certificateMailNames: Record<CertificateMail['template'], string> = {
  'certificate-ready': 'Certificado del mes',
};
