import { collections } from '@cobijo/domain/registry/collections';
import { EMAIL_CHANGE_HOURS } from '@cobijo/domain/rights/requests/deadlines';
import { dayOf } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import { findUserByEmail } from '../../../platform/auth/auth-users';
import { newSecretLink } from '../../../platform/auth/own-links';
import { aboutMember, greet, type Template } from '../../../platform/mail/template';
import { read } from '../../../platform/store';

/** The address may be mistyped, so it learns nothing of the member. */
export const emailChangeLink: Template<'email-change-link'> = aboutMember(
  async (context, { id, email }, { to }) => {
    const asked = await read(context, collections.emailChanges.doc(id));
    if (asked?.email !== to || email === to) return null;
    const waitedMs = context.now().getTime() - Date.parse(asked.requestedAt);
    if (waitedMs > EMAIL_CHANGE_HOURS * 3_600_000) return null;
    // Someone may have registered with it since it was asked for.
    if (await findUserByEmail(context, to)) return null;
    const { brand } = context.settings;
    const about = { collection: collections.emailChanges, id, address: to };
    return {
      subject: `Confirme su correo nuevo en ${brand}`,
      heading: 'Confirme su correo nuevo',
      paragraphs: [
        `Recibimos un pedido para usar esta dirección en una cuenta de ${brand}. Nada cambia hasta que usted lo confirme.`,
        `El enlace vence en ${EMAIL_CHANGE_HOURS} horas. No lo comparta con nadie.`,
      ],
      button: {
        label: 'Usar este correo',
        url: await newSecretLink(context, siteRoutes.confirmEmailChange, about),
      },
      notes: ['Si usted no lo pidió, ignore este mensaje.'],
    };
  },
);

export const passwordChanged: Template<'password-changed'> = aboutMember(
  ({ settings }, member, { queuedAt }) => {
    const title = `Cambió su contraseña de ${settings.brand}`;
    return {
      subject: title,
      heading: title,
      paragraphs: [
        greet(member),
        `La contraseña de su cuenta cambió el ${formatDay(dayOf(queuedAt))}, y cerramos sus otras sesiones.`,
        `Si no fue usted, recupérela desde la pantalla de ingreso y escríbanos cuanto antes a ${settings.emails.support}.`,
      ],
    };
  },
);
