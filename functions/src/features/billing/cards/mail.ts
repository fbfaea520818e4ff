import { hasActiveDebit } from '@cobijo/domain/billing/cards/debit';
import { explainDecline } from '@cobijo/domain/billing/cards/declines';
import type { CardMail } from '@cobijo/domain/billing/cards/mail';
import { isLeaving } from '@cobijo/domain/membership/ending';
import { runningTerm, standingOn } from '@cobijo/domain/membership/standing';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import type { Day, Instant } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import type { Context } from '../../../platform/context';
import { aboutMember, greet, type Templates, type Template } from '../../../platform/mail/template';
import { list, read } from '../../../platform/store';
import { howToPay } from '../orders/how-to-pay';
import { cardPaymentDeclined } from './declined-mail';

function whatIsAtStake({ membership }: Member, today: Day): string {
  const standing = standingOn(membership, today);
  switch (standing.state) {
    case 'active':
      return `Su cobertura está paga hasta el ${formatDay(standing.term.chargeDate)}.`;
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

const debitFailed: Template<'debit-failed'> = aboutMember(
  async (context, member, { subscriptionId, detail, queuedAt }) => {
    const debit = await read(context, collections.subscriptions.doc(subscriptionId));
    if (isLeaving(member.membership.term) && debit?.termId === member.terms.length) return null;
    if (!debit || (await hasPaidUpSince(context, member, queuedAt))) return null;
    return {
      subject: 'No pudimos debitar su cuota',
      heading: 'No pudimos debitar su cuota',
      paragraphs: [
        greet(member),
        `El débito automático de su plan fue rechazado. ${explainDecline(detail)}`,
        debit.status === 'authorized' && debit.isRetrying
          ? 'Mercado Pago volverá a intentarlo en los próximos días. Si prefiere no esperar, puede pagar ahora.'
          : 'Esta cuota no se volverá a debitar: puede pagarla ahora.',
        whatIsAtStake(member, context.today),
      ],
      ...(await howToPay(context, member, { planId: debit.planId, billing: 'monthly' })),
    };
  },
);

const debitStopped: Template<'debit-stopped'> = aboutMember(
  async (context, member, { subscriptionId }) => {
    const debit = await read(context, collections.subscriptions.doc(subscriptionId));
    if (!debit || hasActiveDebit(member)) return null;
    if (isLeaving(runningTerm(member.membership, context.today))) return null;
    const title = `Su débito automático se ${debit.status === 'paused' ? 'pausó' : 'canceló'}`;
    const letter = { subject: title, heading: title };
    const stopped = 'Ya no debitaremos sus cuotas de forma automática.';
    const stake = whatIsAtStake(member, context.today);
    const { state } = standingOn(member.membership, context.today);
    // Someone whose policy is over is not asked to pay for it.
    if (state === 'ended' || state === 'lapsed')
      return { ...letter, paragraphs: [greet(member), stopped, stake] };
    return {
      ...letter,
      paragraphs: [
        greet(member),
        `${stopped} Puede pagarlas con tarjeta o por transferencia y, si está al día, activar un nuevo débito desde su cuenta.`,
        stake,
      ],
      ...(await howToPay(context, member, { planId: debit.planId, billing: 'monthly' })),
    };
  },
);

export const cardTemplates: Templates<CardMail> = {
  'card-payment-declined': cardPaymentDeclined,
  'debit-failed': debitFailed,
  'debit-stopped': debitStopped,
};
