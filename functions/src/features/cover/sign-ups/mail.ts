import { needsDeclaration } from '@cobijo/domain/billing/orders/purchase';
import { PLANS } from '@cobijo/domain/catalogue/plans';
import type { SignUpMail } from '@cobijo/domain/cover/sign-ups/mail';
import { mayRemind } from '@cobijo/domain/cover/sign-ups/reminders';
import { collections } from '@cobijo/domain/registry/collections';
import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import { keptLinkOf, siteRoutes } from '@cobijo/domain/shared/site-routes';
import { servingProducer } from '../../../core/stores/find-producer';
import { aboutMember, greet, type Template, type Templates } from '../../../platform/mail/template';
import { read } from '../../../platform/store';
import { loadProspect } from './load-prospect';

const reminder: Template<'sign-up-reminder'> = aboutMember(async (context, member, { isLast }) => {
  const { today, siteUrl, settings } = context;
  const reminders = await read(context, collections.signUpReminders.doc(member.id));
  if (!reminders || !mayRemind(reminders, await loadProspect(context, member), today)) return null;
  const plan = member.choice ? PLANS[member.choice.planId].title : 'su plan';
  const left = needsDeclaration(member, today)
    ? 'completar la declaración jurada y pagar'
    : 'pagar';
  const producer = await servingProducer(context, member);
  return {
    subject: isLast
      ? `¿Todavía le interesa ${settings.brand}?`
      : `Le falta poco para tener su plan de ${settings.brand}`,
    heading: 'Su compra quedó sin terminar',
    paragraphs: [
      greet(member),
      `Empezó a contratar ${plan} y todavía no tiene cobertura. Le falta ${left}. Guardamos sus datos, así que puede seguir donde dejó.`,
      'Si ya hizo una transferencia, no pague de nuevo: avísenos desde su cuenta.',
      ...(producer
        ? [`Si tiene dudas, consulte a ${producer.name}, al ${formatPhone(producer.phone)}.`]
        : []),
    ],
    button: { label: 'Continuar con la compra', url: siteUrl + siteRoutes.payment },
    notes: [
      isLast
        ? 'Este es el último recordatorio de esta compra.'
        : 'Le enviaremos un solo recordatorio más.',
    ],
    link: {
      label: 'No quiero recibir estos recordatorios',
      url: siteUrl + keptLinkOf(siteRoutes.stopReminders, reminders),
    },
  };
});

export const signUpTemplates: Templates<SignUpMail> = { 'sign-up-reminder': reminder };
