import { ownAddressOf } from '@cobijo/domain/people/members/care';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { dueDateFact } from '@cobijo/domain/membership/cover-dates';
import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import { runningTerm, startDates } from '@cobijo/domain/membership/standing';
import { stepOn } from '@cobijo/domain/membership/timeline';
import type { TermSummary } from '@cobijo/domain/membership/types';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import type { Context } from '../../../platform/context';
import { servingProducer } from '../../../core/stores/find-producer';
import type { Fact, FactList, Letter } from '../../../platform/mail/letter';
import { aboutMember, accountButton, greet, type Template } from '../../../platform/mail/template';

function starts(enteredOn: Day): FactList {
  const { indemnity, consultation, benefits } = startDates(enteredOn);
  return {
    title: 'Inicio de cada cobertura',
    rows: [
      ['Cobertura indemnizatoria', `Desde el ${formatDay(indemnity)}`],
      ['Consultas a demanda', `Desde el ${formatDay(consultation)}`],
      ['Cobertura prestacional', `Desde el ${formatDay(benefits)}`],
    ],
  };
}

function factsOf(term: TermSummary, more: Fact[] = []): FactList[] {
  const rows: Fact[] = [
    ...more,
    ['Plan', planLabel(stepOn(term.plans, term.startsOn).value)],
    ['Número de póliza', term.policyNumber],
    ...dueDateFact(term).map(({ term: name, value }): Fact => [name, value]),
  ];
  return [{ rows }, starts(term.enteredOn ?? term.startsOn)];
}

const contactOf = (member: Member): Fact[] => [
  ['Titular', fullName(member)],
  ['Correo', ownAddressOf(member) || 'No tiene'],
  ...(member.carer
    ? [['A cargo de', `${fullName(member.carer)}, ${formatPhone(member.carer.phone)}`] as const]
    : []),
  ['Teléfono', formatPhone(member.phone)],
];

function toBuyer(context: Context, member: Member, term: TermSummary): Letter {
  const { brand } = context.settings;
  const { producer } = member;
  return {
    subject: `Le damos la bienvenida a ${brand}`,
    heading: 'Su cobertura ya comenzó',
    paragraphs: [
      greet(member),
      `Le damos la bienvenida a ${brand}. En su cuenta puede descargar su certificado de cobertura, pedir una consulta y ver sus pagos.`,
    ],
    facts: factsOf(term),
    button: accountButton(context),
    notes: [
      'Algunas prestaciones tienen un período de carencia, que se detalla en los términos y condiciones.',
      ...(producer ? [`Su productor es ${producer.name} (${producer.email}).`] : []),
    ],
  };
}

const toCompany = ({ siteUrl }: Context, member: Member, term: TermSummary): Letter => ({
  subject: `Nueva alta: ${fullName(member)}`,
  heading: 'Hay una nueva alta',
  paragraphs: ['Se acreditó el primer pago y la póliza ya está vigente.'],
  facts: factsOf(term, [
    ...contactOf(member),
    ['Productor', member.producer?.name ?? 'Sin productor'],
  ]),
  button: { label: 'Ver los usuarios', url: siteUrl + siteRoutes.adminUsers },
});

const toProducer = ({ siteUrl }: Context, member: Member, term: TermSummary): Letter => ({
  subject: `Nueva alta en su cartera: ${fullName(member)}`,
  heading: 'Su cartera tiene una nueva póliza',
  paragraphs: [
    `${fullName(member)} contrató su plan con usted como productor. El primer pago ya se acreditó.`,
  ],
  facts: factsOf(term, contactOf(member)),
  button: { label: 'Ver mis asegurados', url: siteUrl + siteRoutes.producerLogin },
});

const toSupport = (_context: Context, member: Member, term: TermSummary): Letter => ({
  subject: `Nueva alta sin productor: ${fullName(member)}`,
  heading: 'Hay una nueva alta sin productor',
  paragraphs: [
    `${fullName(member)} contrató su plan y no tiene un productor habilitado, así que sus consultas llegarán a soporte.`,
  ],
  facts: factsOf(term, contactOf(member)),
});

export const welcome: Template<'welcome'> = aboutMember(async (context, member, queued) => {
  const term = runningTerm(member.membership, context.today);
  if (term?.id !== queued.termId) return null;
  if (queued.reader === 'company') return toCompany(context, member, term);
  const producer = await servingProducer(context, member);
  if (queued.reader === 'buyer') return toBuyer(context, { ...member, producer }, term);
  if (producer?.email.toLowerCase() === queued.to) return toProducer(context, member, term);
  // Otherwise that producer has since been replaced or suspended, and is told nothing.
  const isSupport = context.settings.emails.support.toLowerCase() === queued.to;
  return isSupport ? toSupport(context, member, term) : null;
});
