import { collections } from '@cobijo/domain/registry/collections';
import { ENROLMENT, FAMILY } from '@cobijo/domain/catalogue/policy';
import { childrenAgeingOut } from '@cobijo/domain/cover/family/age-notice';
import { relativeStateOn } from '@cobijo/domain/cover/family/family-cover';
import type { FamilyMail, RelativeTemplate } from '@cobijo/domain/cover/family/mail';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import {
  dayRequested,
  RELATION_NAMES,
  type Relative,
} from '@cobijo/domain/people/members/relative';
import { addDays, monthOf, type Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { coverRouteOf, siteRoutes } from '@cobijo/domain/shared/site-routes';
import type { Context } from '../../../platform/context';
import type { Fact, Letter } from '../../../platform/mail/letter';
import { aboutMember, greet, type Templates, type Queued } from '../../../platform/mail/template';
import { read } from '../../../platform/store';

const titled = (title: string) => ({ subject: title, heading: title });
const lastDayBefore = (endsOn: Day) => formatDay(addDays(endsOn, -1));

const familyButton = ({ siteUrl }: Context) => ({
  label: 'Ver mi grupo familiar',
  url: siteUrl + siteRoutes.family,
});

const factsOf = (relative: Relative, last: Fact) => [
  {
    rows: [['Familiar', fullName(relative)], ['Vínculo', RELATION_NAMES[relative.relation]], last],
  } as const,
];

/** A template about one relative, which has nothing to say once their request is dropped. */
const aboutRelative = (
  write: (
    context: Context,
    member: Member,
    relative: Relative,
  ) => Letter | null | Promise<Letter | null>,
) =>
  aboutMember((context, member, { relativeId }: Queued<RelativeTemplate>) => {
    const relative = member.family.find(({ id }) => id === relativeId);
    return relative ? write(context, member, relative) : null;
  });

const requested = aboutRelative((context, member, relative) => {
  if (relative.status !== 'pending') return null;
  return {
    ...titled(`Recibimos su pedido para sumar a ${relative.firstName}`),
    paragraphs: [
      greet(member),
      `Vamos a revisar su declaración jurada y le responderemos dentro de los ${ENROLMENT.decisionDays} días. Hasta que aprobemos el pedido, no tiene cobertura.`,
    ],
    facts: factsOf(relative, ['Fecha del pedido', formatDay(dayRequested(relative))]),
    button: familyButton(context),
  };
});

const approved = aboutRelative(async (context, member, relative) => {
  const { siteUrl, today } = context;
  const isCovered = relativeStateOn(relative, member.membership, today) === 'covered';
  if (!relative.enteredOn || !isCovered) return null;
  // A month's certificate waits for its first business day.
  const certificate = await read(context, collections.certificates(member.id).doc(monthOf(today)));
  return {
    ...titled(`${relative.firstName} ya forma parte de su plan`),
    paragraphs: [
      greet(member),
      certificate?.termId === relative.termId
        ? 'Aprobamos su pedido. Su cuota no cambia, y el certificado de este mes ya incluye a su familiar.'
        : 'Aprobamos su pedido, y su cuota no cambia.',
      'Su familiar ya tiene su propia credencial: puede verla y enviársela desde su cuenta.',
      'Sus carencias se cuentan desde su fecha de ingreso. En su cuenta puede ver desde qué día rige cada cobertura.',
    ],
    facts: factsOf(relative, ['Fecha de ingreso', formatDay(relative.enteredOn)]),
    button: {
      label: 'Ver qué le cubre',
      url: siteUrl + coverRouteOf(relative.id),
    },
  };
});

const rejected = aboutRelative((context, member, relative) => ({
  ...titled(`No pudimos sumar a ${relative.firstName} a su plan`),
  paragraphs: [
    greet(member),
    `No aprobamos el ingreso de ${fullName(relative)}. Puede leer el motivo en su cuenta y, si se puede corregir, hacer un nuevo pedido. Su propia cobertura no cambia.`,
  ],
  button: familyButton(context),
}));

const removed = aboutRelative((context, member, relative) => {
  if (!relative.endsOn) return null;
  return {
    ...titled(`Registramos la baja de ${relative.firstName}`),
    paragraphs: [
      greet(member),
      'Su propia cobertura y su cuota no cambian. Si no esperaba esta baja, responda este mensaje.',
    ],
    facts: factsOf(relative, ['Sin cobertura desde', formatDay(relative.endsOn)]),
    button: familyButton(context),
  };
});

const ageingOut = aboutMember((context, member, { endsOn }: Queued<'child-ageing-out'>) => {
  const names = childrenAgeingOut(member, context.today)
    .filter((each) => each.endsOn === endsOn)
    .map(({ child }) => child.firstName);
  if (names.length === 0) return null;
  const who = new Intl.ListFormat('es').format(names);
  const plural = names.length > 1 ? 'n' : '';
  return {
    ...titled(`La cobertura de ${who} termina el ${lastDayBefore(endsOn)}`),
    paragraphs: [
      greet(member),
      `${who} cumple${plural} ${FAMILY.childAgeLimit} años este mes, y la cobertura de los hijos termina con el mes de ese cumpleaños.`,
      `Para seguir con cobertura puede${plural} contratar un plan como titular, con su propia cuenta. Conviene hacerlo cuanto antes: es un nuevo ingreso, y las carencias empiezan de nuevo.`,
    ],
    button: familyButton(context),
    notes: [
      `El límite de edad no rige para los hijos con incapacidad total. Si es el caso, escríbanos a ${context.settings.emails.support}.`,
    ],
  };
});

export const familyTemplates: Templates<FamilyMail> = {
  'relative-requested': requested,
  'relative-approved': approved,
  'relative-rejected': rejected,
  'relative-removed': removed,
  'child-ageing-out': ageingOut,
};
