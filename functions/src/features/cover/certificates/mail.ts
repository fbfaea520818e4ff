import { canDownloadCertificate } from '@cobijo/domain/cover/certificates/certificates';
import type { CertificateMail } from '@cobijo/domain/cover/certificates/mail';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import { aboutMember, greet, type Templates, type Template } from '../../../platform/mail/template';

const certificateReady: Template<'certificate-ready'> = aboutMember(
  (context, member, { month }) => {
    if (!canDownloadCertificate(member.membership, month, context.today)) return null;
    const title = `Su certificado de ${formatMonth(month)} está listo`;
    return {
      subject: title,
      heading: title,
      paragraphs: [
        greet(member),
        'Ya puede descargarlo. Con su código QR, cualquier clínica o farmacia comprueba su cobertura en el momento.',
      ],
      button: {
        label: 'Descargar certificado',
        url: `${context.siteUrl}${siteRoutes.certificates}?mes=${month}`,
      },
      notes: ['Para cuidar sus datos, le pediremos que inicie sesión.'],
    };
  },
);

export const certificateTemplates: Templates<CertificateMail> = {
  'certificate-ready': certificateReady,
};
