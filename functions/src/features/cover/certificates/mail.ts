import { canDownloadCertificate } from '@cobijo/domain/cover/certificates/certificates';
import type { CertificateMail } from '@cobijo/domain/cover/certificates/mail';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import {
  aboutMember,
  greet,
  SIGN_IN_NOTE,
  type Templates,
  type Template,
} from '../../../platform/mail/template';

const certificateReady: Template<'certificate-ready'> = aboutMember(
  (context, member, { month }) => {
    if (!canDownloadCertificate(member.membership, month, context.today)) return null;
    const title = `Su certificado de ${formatMonth(month)} está listo`;
    return {
      subject: title,
      heading: title,
      paragraphs: [
        greet(member),
        'Ya puede descargarlo desde su cuenta. Con su código QR, cualquier clínica o farmacia comprueba su cobertura en el momento.',
      ],
      button: {
        label: 'Descargar certificado',
        url: `${context.siteUrl}${siteRoutes.certificates}?mes=${month}`,
      },
      notes: [SIGN_IN_NOTE],
    };
  },
);

export const certificateTemplates: Templates<CertificateMail> = {
  'certificate-ready': certificateReady,
};
