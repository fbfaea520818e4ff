import { workKind } from '../../people/work/kind';
import { formatMonth } from '../../shared/calendar/format';
import { siteRoutes } from '../../shared/site-routes';
import { insurerCertificateQueries } from './queries';

export const insurerCertificateWork = {
  certificate: workKind({
    names: ['certificado por asignar', 'certificados por asignar'],
    permission: 'certificates.manage',
    waiting: insurerCertificateQueries.waitingCertificateUploads(),
    workOf: ({ status, fileName, month, uploadedAt }) =>
      status === 'waiting'
        ? {
            subject: fileName,
            detail: `De ${formatMonth(month)}`,
            since: uploadedAt,
            place: siteRoutes.adminCertificates,
          }
        : null,
  }),
};
