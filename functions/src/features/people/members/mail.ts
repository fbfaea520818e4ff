import type { MemberMail } from '@cobijo/domain/people/members/mail';
import {
  aboutMember,
  accountButton,
  greet,
  type Templates,
  type Template,
} from '../../../platform/mail/template';

const emailChanged: Template<'email-changed'> = aboutMember((context, member, { reader, to }) => {
  if ((member.email === to) !== (reader === 'current')) return null;
  const { brand, emails } = context.settings;
  const title = `Cambiamos el correo de su cuenta en ${brand}`;
  const frame = { subject: title, heading: title };
  // The previous address may be a stranger's, so it learns nothing of the member.
  if (reader === 'previous') {
    return {
      ...frame,
      paragraphs: [
        'Esta dirección ya no sirve para ingresar a la cuenta, y dejará de recibir sus avisos.',
        `Si usted no pidió el cambio, escríbanos cuanto antes a ${emails.support}.`,
      ],
    };
  }
  return {
    ...frame,
    paragraphs: [
      greet(member),
      'Desde ahora ingrese con esta dirección y su contraseña de siempre. Por seguridad, le pediremos que inicie sesión de nuevo.',
      'En otro mensaje le enviamos el enlace para confirmarla.',
    ],
    button: accountButton(context),
  };
});

export const memberTemplates: Templates<MemberMail> = {
  'email-changed': emailChanged,
};
