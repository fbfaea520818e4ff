import type { StaffMail } from '@cobijo/domain/people/staff/mail';
import { describeRoles } from '@cobijo/domain/people/staff/permissions';
import { hasExpired } from '@cobijo/domain/people/staff/records';
import { collections } from '@cobijo/domain/registry/collections';
import { formatInstant } from '@cobijo/domain/shared/calendar/format';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import { findUser } from '../../../platform/auth/auth-users';
import { newSecretLink } from '../../../platform/auth/own-links';
import type { Template, Templates } from '../../../platform/mail/template';
import { read } from '../../../platform/store';

const staffInvitation: Template<'staff-invitation'> = async (context, { invitationId: id, to }) => {
  const invitation = await read(context, collections.invitations.doc(id));
  if (invitation?.email !== to || hasExpired(invitation, context.now().toISOString())) return null;
  const { brand } = context.settings;
  const inviter = (await findUser(context, invitation.invitedBy))?.email ?? 'La dirección';
  const link = { collection: collections.invitations, id, address: to };
  return {
    subject: `Su invitación al equipo de ${brand}`,
    heading: `Súmese al equipo de ${brand}`,
    paragraphs: [
      `${inviter} le dio acceso al panel de administración. Para ingresar, acepte la invitación y elija su contraseña.`,
    ],
    facts: [
      {
        rows: [
          [invitation.roles.length === 1 ? 'Rol' : 'Roles', describeRoles(invitation.roles)],
          ['El enlace vence', formatInstant(invitation.validUntil)],
        ],
      },
    ],
    button: {
      label: 'Aceptar la invitación',
      url: await newSecretLink(context, siteRoutes.invitation, link),
    },
    notes: ['El enlace es personal y sirve una sola vez. Si no esperaba este mensaje, ignórelo.'],
  };
};

export const staffTemplates: Templates<StaffMail> = { 'staff-invitation': staffInvitation };
