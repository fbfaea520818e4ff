import type { ImportMail } from '@cobijo/domain/previous-system/import/mail';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import { findUser, hasPassword } from '../../platform/auth/auth-users';
import { newPasswordLink } from '../../platform/auth/firebase-auth-links';
import { aboutMember, greet, type Templates, type Template } from '../../platform/mail/template';

const invitation: Template<'invitation'> = aboutMember(async (context, member, { to }) => {
  const login = await findUser(context, member.id);
  if (login?.email?.toLowerCase() !== to || login.disabled || hasPassword(login)) return null;
  const { brand } = context.settings;
  return {
    subject: `Elija su contraseña para el nuevo sitio de ${brand}`,
    heading: 'Su cuenta está en el nuevo sitio',
    paragraphs: [
      greet(member),
      `Renovamos el sitio de ${brand} y ya pasamos su cuenta. Allí puede ver su plan, descargar sus certificados y pagar.`,
      'Su contraseña anterior no se trasladó. Elija una nueva para ingresar con este mismo correo.',
    ],
    button: { label: 'Elegir mi contraseña', url: await newPasswordLink(context, to) },
    notes: [
      `El enlace sirve una sola vez y vence en una hora. Si venció, pida otro en ${context.siteUrl}${siteRoutes.forgotPassword}`,
      'Si usted no tiene una cuenta con nosotros, no use el enlace y avísenos respondiendo este mensaje.',
    ],
  };
});

export const importTemplates: Templates<ImportMail> = {
  invitation,
};
