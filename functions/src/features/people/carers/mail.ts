import type { CarerMail } from '@cobijo/domain/people/carers/mail';
import { isOpenInvitation } from '@cobijo/domain/people/carers/rules';
import { hasLogin } from '@cobijo/domain/people/members/care';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { formatInstant } from '@cobijo/domain/shared/calendar/format';
import { routeFor, siteRoutes } from '@cobijo/domain/shared/site-routes';
import { newSecretLink } from '../../../platform/auth/own-links';
import type { Context } from '../../../platform/context';
import type { Letter } from '../../../platform/mail/letter';
import { aboutMember, greet, type Template, type Templates } from '../../../platform/mail/template';
import { read } from '../../../platform/store';

const titled = (title: string) => ({ subject: title, heading: title });

const careInvitation: Template<'care-invitation'> = aboutMember(async (context, holder, { to }) => {
  const invitation = await read(context, collections.careInvitations.doc(holder.id));
  if (invitation?.email !== to || !isOpenInvitation(invitation, context.now().toISOString()))
    return null;
  const { brand } = context.settings;
  const link = { collection: collections.careInvitations, id: holder.id, address: to };
  const url = await newSecretLink(context, siteRoutes.careInvitation, link);
  const notes = [
    `El enlace es personal, sirve una sola vez y vence el ${formatInstant(invitation.validUntil)}. Si no esperaba este mensaje, ignórelo.`,
  ];
  if (invitation.kind === 'login') {
    return {
      ...titled(`Cree su propio acceso a ${brand}`),
      paragraphs: [
        greet(holder),
        'Elija una contraseña y podrá ver su póliza, pagarla y denunciar un siniestro desde su propia cuenta. Su cobertura no cambia.',
      ],
      button: { label: 'Crear mi acceso', url },
      notes,
    };
  }
  return {
    ...titled(`Invitación para administrar una póliza de ${brand}`),
    paragraphs: [
      `Lo invitan a administrar la póliza de ${fullName(holder)} desde su propia cuenta: pagarla, descargar sus documentos, denunciar siniestros y recibir sus avisos.`,
      'No necesita tener un plan, y aceptar no lo obliga a pagar nada.',
    ],
    button: { label: 'Ver la invitación', url },
    notes,
  };
});

const debitNote = ({ debit }: Member) =>
  debit?.isStopping
    ? ['Pedimos a Mercado Pago que detenga el débito automático de esta póliza.']
    : [];

function toHolder({ siteUrl, settings }: Context, holder: Member, hasStarted: boolean): Letter {
  const { carer } = holder;
  const help = `escríbanos a ${settings.emails.support} o llame al ${settings.company.phone}`;
  const url = siteUrl + routeFor(holder.id, siteRoutes.care);
  const button = hasLogin(holder) && { button: { label: 'Ver quién tiene acceso', url } };
  if (hasStarted && carer) {
    return {
      ...titled(`${carer.firstName} administra su póliza de ${settings.brand}`),
      paragraphs: [
        greet(holder),
        `Desde ahora, ${fullName(carer)} puede pagar su póliza, ver sus documentos y sus datos de salud, denunciar siniestros y darla de baja. También recibe sus avisos.`,
        `Si usted no está de acuerdo, ${help}.`,
      ],
      ...button,
    };
  }
  return {
    ...titled('Ya nadie más administra su póliza'),
    paragraphs: [
      greet(holder),
      'La persona que administraba su póliza ya no tiene acceso a ella ni recibe sus avisos. Su cobertura no cambia.',
      ...debitNote(holder),
      ...(hasLogin(holder)
        ? []
        : [`Para crear su propio acceso o elegir a otra persona, ${help}.`]),
    ],
    ...button,
  };
}

/** Staff's reason for a removal stays in the audit log. */
const toCarer = (holder: Member, isTakenOver: boolean): Letter =>
  isTakenOver
    ? {
        ...titled(`${holder.firstName} ya tiene su propio acceso`),
        paragraphs: [
          `${fullName(holder)} creó su propio acceso, y eligió que usted siga administrando su póliza. Desde ahora, los dos reciben los avisos.`,
        ],
      }
    : {
        ...titled(`Ya no administra la póliza de ${holder.firstName}`),
        paragraphs: [
          `Ya no tiene acceso a la póliza de ${fullName(holder)}, y no recibirá más sus avisos. Su propia cuenta no cambia.`,
          'Si usted la pagaba por débito automático, pedimos a Mercado Pago que lo detenga.',
        ],
      };

const careNews: Template<'care-news'> = aboutMember((context, holder, news) => {
  const { event, reader, carerId } = news;
  const isCaring = holder.carer?.id === carerId;
  if (isCaring === (event === 'ended')) return null;
  if (reader === 'carer') return toCarer(holder, event === 'taken-over');
  return event === 'ended' && holder.carer ? null : toHolder(context, holder, event === 'started');
});

export const carerTemplates: Templates<CarerMail> = {
  'care-invitation': careInvitation,
  'care-news': careNews,
};
