import { isLeftToDebit } from '../../billing/cards/debit';
import { debitPhase } from '../../billing/cards/debit-phase';
import { debitWarning, describeRetry } from '../../billing/cards/debit-wording';
import { isLeaving } from '../../membership/ending';
import { standingOn, type Standing } from '../../membership/standing';
import { isRunning } from '../../membership/states';
import type { TermSummary } from '../../membership/types';
import { daysBetween, type Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { formatMoney } from '../../shared/money';
import { siteRoutes } from '../../shared/site-routes';
import { ANNUAL_NOTICE_DAYS } from '../terms/reminders';
import { purchaseTask } from './purchase-task';
import type { MemberTask, TaskFacts } from './task';

/** A premium is near this many days before it falls due. A year's is, from the day of its e-mail. */
const NEAR_DAYS = { monthly: 7, annual: ANNUAL_NOTICE_DAYS };

const OVERDUE = 'Cobertura Caducada';
export const SEE_DEBIT = { label: 'Ver el débito', to: siteRoutes.payments };

type Covered = Extract<Standing, { coveredThrough: Day }>;
type Suspended = Extract<Standing, { state: 'suspended' }>;

const waiting = (title: string, text: string): MemberTask => ({
  kind: 'waiting',
  tone: 'info',
  title,
  text,
  aside: { label: 'Ver el detalle', to: siteRoutes.payments },
});

const pay = (label: string) =>
  ({ action: { label, to: siteRoutes.payment }, asksForPremium: true }) as const;

/** Only a term with an ending can be paid in full, so only then is the quote waited for. */
const mayBeAsked = ({ renewal }: TaskFacts, term: TermSummary) => !term.ending || !!renewal;

function whileActive(facts: TaskFacts, { term }: Covered, today: Day): MemberTask | null {
  const daysLeft = daysBetween(today, term.chargeDate);
  const near = term.renewsAs.billing === 'annual' ? NEAR_DAYS.annual : NEAR_DAYS.monthly;
  if (daysLeft > near || !mayBeAsked(facts, term)) return null;
  const when = ['hoy', 'mañana'][daysLeft] ?? `el ${formatDay(term.chargeDate)}`;
  return {
    kind: 'payment-near',
    tone: 'info',
    title: `Su cuota vence ${when}`,
    text: facts.renewal
      ? `Son ${formatMoney(facts.renewal.due.total)}, con tarjeta o por transferencia.`
      : 'Páguela con tarjeta o por transferencia.',
    ...pay('Pagar la próxima cuota'),
  };
}

function whileInGrace(facts: TaskFacts, { term, coveredThrough }: Covered): MemberTask | null {
  if (!mayBeAsked(facts, term)) return null;
  const owed = facts.renewal ? `Debe ${formatMoney(facts.renewal.due.total)}. ` : '';
  return {
    kind: 'overdue',
    tone: 'warning',
    title: OVERDUE,
    text: `${owed}Su cuota venció el ${formatDay(term.chargeDate)}, pero sigue con cobertura hasta el ${formatDay(coveredThrough)} inclusive.`,
    dueOn: coveredThrough,
    ...pay('Renovar cobertura'),
  };
}

function whileSuspended(facts: TaskFacts, { term }: Suspended): MemberTask | null {
  if (!mayBeAsked(facts, term)) return null;
  const { renewal } = facts;
  const payment = renewal
    ? `${formatMoney(renewal.due.total)} hasta el ${formatDay(renewal.lastDayAtThisAmount)}`
    : 'lo adeudado a tiempo';
  return {
    kind: 'reinstate',
    tone: 'danger',
    title: OVERDUE,
    text: `Si paga ${payment}, la recupera al día siguiente del pago, sin nuevas carencias.`,
    ...pay('Rehabilitar cobertura'),
  };
}

/** Held money may be the very premium that is owed, so the arrears are told and none is asked for. */
function whileHeld({ renewal }: TaskFacts, standing: Standing): MemberTask | null {
  if (standing.state === 'active') return null;
  const sentences = ['Cuando lo resolvamos, lo va a ver aquí.'];
  const isBehind = standing.state === 'grace' || standing.state === 'suspended';
  if (isBehind && renewal)
    sentences.push(`Sin contar ese pago, debe ${formatMoney(renewal.due.total)}.`);
  if (standing.state === 'grace')
    sentences.push(`La gracia dura hasta el ${formatDay(standing.coveredThrough)} inclusive.`);
  return waiting('Estamos revisando un pago suyo', sentences.join(' '));
}

/** The debit is in the way of any other payment, so none is offered. */
function whileLeftToDebit(facts: TaskFacts, standing: Standing, today: Day): MemberTask | null {
  const { member, ledger } = facts;
  const phase = debitPhase(member, today);
  const isSuspended = standing.state === 'suspended';
  const owed = facts.renewal ? formatMoney(facts.renewal.due.total) : 'lo adeudado';
  const stopToPay = `Para pagar ${owed}, detenga antes el débito.`;
  const mustAct = (title: string, text: string): MemberTask => ({
    kind: isSuspended ? 'reinstate' : 'overdue',
    tone: isSuspended ? 'danger' : 'warning',
    title,
    text,
    action: SEE_DEBIT,
    ...('coveredThrough' in standing && { dueOn: standing.coveredThrough }),
  });

  if (phase === 'stopping') {
    if (!isSuspended && standing.state !== 'grace') return null;
    return mustAct(OVERDUE, 'Podrá pagar apenas Mercado Pago confirme la baja de su débito.');
  }
  // A suspended member has no cover, which must not be softened by a debit under way.
  if (isSuspended) return mustAct(OVERDUE, stopToPay);
  const warning = debitWarning(member, today, ledger);
  if (warning?.isTooLate) return mustAct(warning.title, warning.paragraphs.at(-1) ?? '');
  if (phase === 'retrying' && member.debit) {
    const retry = describeRetry(member.debit, today);
    return mustAct('Débito en proceso', `${retry} Revise que su medio de pago tenga fondos.`);
  }
  if (standing.state === 'active') return null;
  if (phase === 'starting' || phase === 'scheduled')
    return waiting('Débito en proceso', 'Le avisamos por correo apenas Mercado Pago lo cobre.');
  return standing.state === 'grace'
    ? mustAct(OVERDUE, stopToPay)
    : mustAct('No se pudo cobrar el débito', 'Para pagar de otra forma, deténgalo antes.');
}

/** What the member must pay, or the reason why they need not. Null when there is nothing to say. */
export function paymentTask(facts: TaskFacts, today: Day): MemberTask | null {
  const { member } = facts;
  const standing = standingOn(member.membership, today);
  const { term } = member.membership;
  const isLeavingNow = isRunning(standing.state) && isLeaving(term);
  if (standing.inReview) {
    const outcome = isLeavingNow
      ? 'Si no le agrega cobertura, se lo devolvemos completo.'
      : 'No hace falta que vuelva a pagar. Le avisamos el resultado aquí y por correo.';
    return waiting('Pago en revisión', outcome);
  }
  if (isLeavingNow || term?.ending?.reason === 'death') return null;
  if (standing.state === 'suspended' && standing.resumesOn) {
    const text = `Su cobertura se reanuda a las 0 h del ${formatDay(standing.resumesOn)}. No tiene que hacer nada más.`;
    return waiting('Ya está al día', text);
  }
  if (facts.hasHeldPayment) return whileHeld(facts, standing);
  if (isLeftToDebit(member, today)) return whileLeftToDebit(facts, standing, today);
  switch (standing.state) {
    case 'active':
      return whileActive(facts, standing, today);
    case 'grace':
      return whileInGrace(facts, standing);
    case 'suspended':
      return whileSuspended(facts, standing);
    default:
      return purchaseTask(facts, today);
  }
}
