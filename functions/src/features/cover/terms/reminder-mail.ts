import { STOP_IS_PENDING } from '@cobijo/domain/billing/cards/debit-wording';
import { quote } from '@cobijo/domain/billing/orders/quote';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import type { PlanChoice } from '@cobijo/domain/catalogue/prices';
import { reminderOn, type ReminderKind } from '@cobijo/domain/cover/terms/reminders';
import { standingOn } from '@cobijo/domain/membership/standing';
import type { TermSummary } from '@cobijo/domain/membership/types';
import type { Debit } from '@cobijo/domain/people/members/debit';
import type { Member } from '@cobijo/domain/people/members/records';
import { addDays, type Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import type { Context } from '../../../platform/context';
import type { Fact, Letter } from '../../../platform/mail/letter';
import { aboutMember, accountButton, greet, type Template } from '../../../platform/mail/template';
import { howToPay } from '../../billing/orders/how-to-pay';
import { readDebitWarning } from '../../billing/orders/read-debit-warning';
import { readRenewal, type Renewal } from '../../billing/orders/read-promise';

interface Dates {
  charge: string;
  /** The last day of the present state: of grace, or on which to reinstate, even once past. */
  last: string;
}

const WORDS: Record<
  Exclude<ReminderKind, 'debit'>,
  (dates: Dates) => [title: string, ...paragraphs: string[]]
> = {
  'annual-renewal': ({ charge }) => [
    `Su plan anual vence el ${charge}`,
    `El año que pagó vence el ${charge}. El año siguiente no se cobra automáticamente: hasta ese día puede pagar otro año, cambiar de plan o pasar al pago mensual.`,
  ],
  renewal: ({ charge }) => [
    `Su cuota vence el ${charge}`,
    `Le recordamos que su próxima cuota vence el ${charge}. Puede pagarla con tarjeta o por transferencia.`,
  ],
  overdue: ({ charge, last }) => [
    'Su cuota está vencida',
    `No registramos el pago que vencía el ${charge}.`,
    `Sigue con cobertura durante el plazo de gracia, hasta el ${last}. Si ya transfirió, infórmelo desde su cuenta.`,
  ],
  'grace-ending': ({ last }) => [
    'Últimos días para pagar sin perder la cobertura',
    `El plazo de gracia termina el ${last}. Si para entonces no recibimos su pago, al día siguiente se queda sin cobertura.`,
  ],
  suspended: ({ last }) => [
    'Su cobertura está suspendida',
    'Terminó el plazo de gracia y hoy no tiene cobertura.',
    `Tiene tiempo hasta el ${last} para rehabilitarla, pagando todas las cuotas vencidas. Vuelve a regir al día siguiente del pago, sin nuevas carencias.`,
    'El importe es el de hoy: aumenta con cada cuota que vence.',
  ],
  'last-chance': ({ last }) => [
    'Última oportunidad para rehabilitar su cobertura',
    `Su cobertura sigue suspendida. Tiene tiempo hasta el ${last} para recuperarla, pagando todas las cuotas vencidas.`,
    'Después de ese día la póliza caduca: para volver tendría que presentar una nueva declaración jurada y cumplir otra vez las carencias.',
  ],
  lapsed: ({ last }) => [
    'Su póliza caducó',
    `El plazo para rehabilitarla terminó el ${last}, y ya no tiene cobertura.`,
    'Puede volver a contratar un plan. Antes de pagar, suba una nueva declaración jurada desde su cuenta; las carencias se cuentan desde el nuevo ingreso.',
  ],
};

function lastDayToPay(
  context: Context,
  member: Member,
  term: TermSummary,
  { promise }: Renewal,
): Day {
  const standing = standingOn(member.membership, context.today);
  if (standing.state === 'lapsed') return addDays(standing.since, -1);
  return promise?.lastDayToPay ?? term.chargeDate;
}

function debitNotice(context: Context, member: Member, debit: Debit, chargeDate: Day): Letter {
  const day = formatDay(debit.nextDebitOn ?? chargeDate);
  const title = debit.isStopping
    ? 'La baja de su débito sigue pendiente'
    : `El ${day} debitaremos su cuota`;
  const rows = [
    ['Plan', planLabel({ planId: debit.planId, billing: 'monthly' })],
    ['Importe', formatMoney(debit.amount)],
    ['Fecha del débito', day],
    ['Su código de referencia', member.referenceCode],
  ] as const;
  return {
    subject: title,
    heading: title,
    paragraphs: [
      greet(member),
      debit.isStopping
        ? STOP_IS_PENDING
        : 'No tiene que hacer nada: cobraremos su cuota por débito automático en Mercado Pago.',
    ],
    facts: [{ rows }],
    button: accountButton(context),
    notes: debit.isStopping ? [] : ['Puede detener el débito automático desde su cuenta.'],
  };
}

/** No bank details: money sent before the new declaration would buy nothing. */
function howToReturn(context: Context, member: Member, choice: PlanChoice, { prices }: Renewal) {
  const due = quote(member.membership, choice, prices, context.today);
  const rows: Fact[] = [['Su último plan', planLabel(choice)]];
  if (due) rows.push(['Precio de hoy', formatMoney(due.total)]);
  rows.push(['Su código de referencia', member.referenceCode]);
  return { facts: [{ rows }], button: { ...accountButton(context), label: 'Volver a contratar' } };
}

export const reminder: Template<'reminder'> = aboutMember(
  async (context, member, { kind, key }) => {
    const { term } = member.membership;
    if (!term || reminderOn(member, context.today)?.key !== key) return null;
    if (kind === 'debit')
      return member.debit && debitNotice(context, member, member.debit, term.chargeDate);
    const renewal = await readRenewal(context, member);
    const last = formatDay(lastDayToPay(context, member, term, renewal));
    const [title, ...paragraphs] = WORDS[kind]({ charge: formatDay(term.chargeDate), last });
    const warning = await readDebitWarning(context, member);
    // "No registramos el pago" would be news to someone who was debited on that very day.
    const told =
      warning && kind === 'overdue'
        ? [...warning.paragraphs, ...paragraphs.slice(1)]
        : [...paragraphs, ...(warning?.paragraphs ?? [])];
    return {
      subject: title,
      heading: title,
      paragraphs: [greet(member), ...told],
      ...(await (kind === 'lapsed' ? howToReturn : howToPay)(
        context,
        member,
        term.renewsAs,
        renewal,
      )),
    };
  },
);
