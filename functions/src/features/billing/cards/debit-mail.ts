import { hasActiveDebit } from '@cobijo/domain/billing/cards/debit';
import {
  describePause,
  describeRetry,
  PAYING_ENDS_PAUSE,
} from '@cobijo/domain/billing/cards/debit-wording';
import { causeOfDecline } from '@cobijo/domain/billing/cards/declines';
import type { Subscription } from '@cobijo/domain/billing/cards/records';
import { isLeaving } from '@cobijo/domain/membership/ending';
import { runningTerm, standingOn } from '@cobijo/domain/membership/standing';
import type { Debit } from '@cobijo/domain/people/members/debit';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import type { Day, Instant } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import type { Context } from '../../../platform/context';
import { aboutMember, accountButton, greet, type Template } from '../../../platform/mail/template';
import { list, read } from '../../../platform/store';
import { howToPay } from '../orders/how-to-pay';
import { readDebitWarning } from '../orders/read-debit-warning';

function whatIsAtStake({ membership }: Member, today: Day): string {
  const standing = standingOn(membership, today);
  switch (standing.state) {
    case 'active':
      return `Su cuota vence el ${formatDay(standing.term.chargeDate)}, y el plazo de gracia mantiene su cobertura hasta el ${formatDay(standing.coveredThrough)}.`;
    case 'grace':
      return `El plazo de gracia mantiene su cobertura hasta el ${formatDay(standing.coveredThrough)}.`;
    case 'suspended':
      return standing.resumesOn
        ? `Su cobertura se reanuda el ${formatDay(standing.resumesOn)}.`
        : `Su cobertura está suspendida. Puede recuperarla si paga hasta el ${formatDay(standing.lastDay)}.`;
    default:
      return 'Hoy no tiene una cobertura vigente.';
  }
}

/** The charge date alone would not tell, since a debit can come a few days before it. */
async function hasPaidUpSince(context: Context, member: Member, since: Instant): Promise<boolean> {
  const term = runningTerm(member.membership, context.today);
  if (!term || term.chargeDate <= context.today) return false;
  const [latest] = await list(context, queries.ledgerOf(member.id), 1);
  return latest?.kind === 'payment' && latest.recordedAt >= since;
}

function describeDecline({ lastInstalment: last }: Pick<Debit, 'lastInstalment'>, detail: string) {
  const wasLast = last?.outcome === 'retrying' || last?.outcome === 'declined';
  const which = wasLast ? `del ${formatDay(last.debitOn)}` : 'de su plan';
  return `El débito automático ${which} fue rechazado. ${causeOfDecline(detail)}`;
}

export const debitRetrying: Template<'debit-retrying'> = aboutMember(
  async (context, member, { subscriptionId, detail }) => {
    const { debit } = member;
    if (debit?.subscriptionId !== subscriptionId || !debit.isRetrying || debit.isStopping)
      return null;
    const warning = await readDebitWarning(context, member);
    const title = warning?.isTooLate
      ? 'Su débito fue rechazado, y el nuevo intento llega tarde'
      : 'Su débito fue rechazado y se volverá a intentar';
    return {
      subject: title,
      heading: title,
      paragraphs: [
        greet(member),
        describeDecline(debit, detail),
        `${describeRetry(debit, context.today)} Revise antes su medio de pago en Mercado Pago, en Suscripciones.`,
        whatIsAtStake(member, context.today),
        ...(warning?.paragraphs ?? []),
      ],
      button: accountButton(context),
      notes: [
        'Para no pagar dos veces, no pague de otra forma sin detener antes el débito desde su cuenta.',
      ],
    };
  },
);

export const debitFailed: Template<'debit-failed'> = aboutMember(
  async (context, member, { subscriptionId, detail, queuedAt }) => {
    const debit = await read(context, collections.subscriptions.doc(subscriptionId));
    if (isLeaving(member.membership.term) && debit?.termId === member.terms.length) return null;
    if (!debit || (await hasPaidUpSince(context, member, queuedAt))) return null;
    const warning = await readDebitWarning(context, member);
    // The warning opens with the declined debit and its day.
    const decline =
      warning && debit.missedDebitOn
        ? `No pudimos cobrar su cuota. ${causeOfDecline(detail)}`
        : `${describeDecline(debit, detail)} No se vuelve a intentar.`;
    return {
      subject: 'No pudimos debitar su cuota',
      heading: 'No pudimos debitar su cuota',
      paragraphs: [
        greet(member),
        decline,
        whatIsAtStake(member, context.today),
        ...(warning?.paragraphs ?? []),
      ],
      ...(await howToPay(context, member, { planId: debit.planId, billing: 'monthly' })),
    };
  },
);

const WHY_WE_STOPPED: Partial<Record<NonNullable<Subscription['stopReason']>, string>> = {
  unpaid:
    'Cancelamos su débito automático porque sus cobros ya no alcanzaban para darle cobertura.',
  'paid-otherwise':
    'Cancelamos su débito automático porque usted pagó de otra forma la cuota que Mercado Pago seguía intentando cobrar.',
  'paid-while-paused':
    'Cancelamos su débito automático porque usted hizo o informó otro pago mientras estaba en pausa: al reanudarse, podía cobrarle la misma cuota.',
};

export const debitStopped: Template<'debit-stopped'> = aboutMember(
  async (context, member, { subscriptionId }) => {
    const debit = await read(context, collections.subscriptions.doc(subscriptionId));
    if (!debit || hasActiveDebit(member)) return null;
    if (isLeaving(runningTerm(member.membership, context.today))) return null;
    const title = `Su débito automático se ${debit.status === 'paused' ? 'pausó' : 'canceló'}`;
    const letter = { subject: title, heading: title };
    const why = debit.stopReason && WHY_WE_STOPPED[debit.stopReason];
    const stopped = why ?? 'Ya no debitaremos sus cuotas de forma automática.';
    const stake = whatIsAtStake(member, context.today);
    const { state } = standingOn(member.membership, context.today);
    // Someone whose policy is over is not asked to pay for it.
    if (state === 'ended' || state === 'lapsed')
      return { ...letter, paragraphs: [greet(member), stopped, stake] };
    return {
      ...letter,
      paragraphs: [
        greet(member),
        `${stopped} Puede pagar sus cuotas con tarjeta o por transferencia y, si está al día, activar un nuevo débito desde su cuenta.`,
        stake,
      ],
      ...(await howToPay(context, member, { planId: debit.planId, billing: 'monthly' })),
    };
  },
);

export const debitPaused: Template<'debit-paused'> = aboutMember(
  async (context, member, { subscriptionId }) => {
    const { debit } = member;
    if (debit?.subscriptionId !== subscriptionId || debit.status !== 'paused' || debit.isStopping)
      return null;
    const title = 'Su débito automático se pausó';
    return {
      subject: title,
      heading: title,
      paragraphs: [
        greet(member),
        describePause(debit),
        whatIsAtStake(member, context.today),
        PAYING_ENDS_PAUSE,
      ],
      ...(await howToPay(context, member, { planId: debit.planId, billing: 'monthly' })),
    };
  },
);

export const debitResumed: Template<'debit-resumed'> = aboutMember(
  async (context, member, { subscriptionId }) => {
    const { debit } = member;
    if (debit?.subscriptionId !== subscriptionId || !hasActiveDebit(member) || debit.isStopping)
      return null;
    const warning = await readDebitWarning(context, member);
    const title = 'Su débito automático se reanudó';
    const when = debit.nextDebitOn ? `el ${formatDay(debit.nextDebitOn)}, ` : '';
    return {
      subject: title,
      heading: title,
      paragraphs: [
        greet(member),
        `Mercado Pago vuelve a cobrar sus cuotas. El próximo débito es ${when}de ${formatMoney(debit.amount)}.`,
        ...(debit.isRetrying ? [describeRetry(debit, context.today)] : []),
        ...(warning?.paragraphs ?? []),
      ],
      button: accountButton(context),
      notes: ['Puede detener el débito automático desde su cuenta.'],
    };
  },
);

export const debitStopConfirmed: Template<'debit-stop-confirmed'> = aboutMember(
  (context, member) => {
    if (hasActiveDebit(member)) return null;
    const title = 'Mercado Pago confirmó la baja de su débito';
    return {
      subject: title,
      heading: title,
      paragraphs: [
        greet(member),
        'La baja de su débito automático ya no está pendiente: quedó cancelado y no cobrará más cuotas.',
      ],
      button: accountButton(context),
    };
  },
);
