import type { AuthMail } from '@cobijo/domain/people/auth/mail';
import { findUser } from '../../../platform/auth/auth-users';
import { newPasswordLink, verifyAddressLink } from '../../../platform/auth/firebase-auth-links';
import type { Context } from '../../../platform/context';
import type { Templates, Template } from '../../../platform/mail/template';
import { emailChangeLink, passwordChanged } from './sign-in-change-mail';

// Anyone can have these sent to any address, so they repeat nothing that a user typed.

/** A secret link goes only to the address that the login still has. */
async function loginAt(context: Context, uid: string, address: string) {
  const user = await findUser(context, uid);
  return user?.email?.toLowerCase() === address && !user.disabled ? user : null;
}

const verifyAddress: Template<'verify-address'> = async (context, { memberId, to }) => {
  const user = await loginAt(context, memberId, to);
  if (!user || user.emailVerified) return null;
  const { brand } = context.settings;
  return {
    subject: `Confirme su correo en ${brand}`,
    heading: 'Confirme su correo',
    paragraphs: [
      `Gracias por crear su cuenta en ${brand}. A esta dirección le enviaremos sus comprobantes y los avisos de su cobertura.`,
      'Confírmenos que es suya. Mientras tanto, puede seguir usando su cuenta.',
    ],
    button: { label: 'Confirmar mi correo', url: await verifyAddressLink(context, to) },
    notes: ['Si usted no creó esta cuenta, no use el enlace y avísenos respondiendo este mensaje.'],
  };
};

/** Any later, a working link would reach someone who no longer expects one. */
const RESET_WANTED_MS = 24 * 3_600_000;

const passwordReset: Template<'password-reset'> = async (context, { uid, to, queuedAt }) => {
  if (context.now().getTime() - Date.parse(queuedAt) > RESET_WANTED_MS) return null;
  if (!(await loginAt(context, uid, to))) return null;
  const { brand } = context.settings;
  return {
    subject: `Restablezca su contraseña de ${brand}`,
    heading: 'Elija una contraseña nueva',
    paragraphs: [
      `Recibimos un pedido para cambiar la contraseña de su cuenta en ${brand}.`,
      'El enlace sirve una sola vez y vence en una hora. No lo comparta con nadie.',
    ],
    button: { label: 'Elegir mi contraseña', url: await newPasswordLink(context, to) },
    notes: ['Si usted no lo pidió, ignore este mensaje: su contraseña sigue siendo la misma.'],
  };
};

export const authTemplates: Templates<AuthMail> = {
  'verify-address': verifyAddress,
  'password-reset': passwordReset,
  'email-change-link': emailChangeLink,
  'password-changed': passwordChanged,
};
