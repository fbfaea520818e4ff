import type { DeclarationMail } from '@cobijo/domain/cover/declarations/mail';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import { aboutMember, greet, type Templates, type Template } from '../../../platform/mail/template';

const declarationRequested: Template<'declaration-requested'> = aboutMember(
  ({ siteUrl }, member) => {
    if (!member.declarationRequestedOn) return null;
    const title = 'Necesitamos una nueva declaración jurada';
    return {
      subject: title,
      heading: title,
      paragraphs: [
        greet(member),
        member.declaration?.isOutdated
          ? 'Corregimos sus datos personales, y la declaración jurada que presentó lleva los anteriores. Para que su cobertura pueda empezar, complete una nueva desde su cuenta.'
          : 'Le pedimos que complete otra vez la declaración jurada de salud y la suba desde su cuenta. Este pedido no interrumpe su cobertura.',
      ],
      button: { label: 'Subir la declaración', url: siteUrl + siteRoutes.declaration },
      notes: ['Para cuidar sus datos de salud, no la envíe por correo.'],
    };
  },
);

export const declarationTemplates: Templates<DeclarationMail> = {
  'declaration-requested': declarationRequested,
};
