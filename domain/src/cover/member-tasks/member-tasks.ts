import { debitPhase } from '../../billing/cards/debit-phase';
import {
  accountWantedOf,
  ASK_STAFF_FOR_ACCOUNT,
  givesOwnAccount,
  hasBounced,
  isAwaitedRefund,
} from '../../billing/payouts/refund-account';
import { isLeaving } from '../../membership/ending';
import { describeCoverLeft } from '../../membership/ending-wording';
import { runningTerm } from '../../membership/standing';
import { claimStatusOn } from '../../people/members/claim-summary';
import type { Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { formatMoney } from '../../shared/money';
import { claimRouteOf, siteRoutes } from '../../shared/site-routes';
import { isOfHolder } from '../underwriting/review-on';
import { describeCoverMeanwhile, nameInReview } from '../underwriting/wording';
import { paymentTask, SEE_DEBIT } from './payment-task';
import { TASK_KINDS, type MemberTask, type TaskFacts } from './task';

type Finder = (facts: TaskFacts, today: Day) => MemberTask[];

const reviewTasks: Finder = ({ member, reviews = [] }) =>
  reviews.flatMap((review) => {
    const { turn, dueOn } = review;
    if (turn !== 'member' || !dueOn) return [];
    const entry = isOfHolder(review)
      ? 'su ingreso'
      : `el ingreso de ${nameInReview(review, member)}`;
    return {
      kind: 'entry-review',
      tone: 'warning',
      title: `Necesitamos su respuesta sobre ${entry}`,
      text: `Tiene tiempo hasta el ${formatDay(dueOn)}. ${describeCoverMeanwhile(review)}`,
      action: { label: 'Leer y responder', to: siteRoutes.entryReviews },
      dueOn,
    };
  });

/** A step's own text may name a medical document, so only its title is used. */
const claimTasks: Finder = ({ member, claimSteps = {} }, today) =>
  (member.claims ?? []).flatMap((claim) => {
    const { id, number, decisionDue } = claim;
    const step = claimSteps[id];
    const action = { label: 'Ver qué falta', to: claimRouteOf(id) };
    const task = { kind: 'claim', tone: 'warning', action } as const;
    if (claimStatusOn(claim, today) === 'awaiting-proof') {
      const text = `Es para el siniestro ${number}, que decidimos a más tardar el ${formatDay(decisionDue)}.`;
      return { ...task, title: 'Necesitamos más documentación', text };
    }
    if (step?.turn !== 'member') return [];
    const until = step.dueOn && step.dueOn >= today ? step.dueOn : null;
    const term = until ? ` Tiene tiempo hasta el ${formatDay(until)}.` : '';
    return { ...task, title: step.title, text: `Es para el siniestro ${number}.${term}` };
  });

const refundTasks: Finder = ({ member, refunds = [] }) =>
  refunds
    .filter((payout) => isAwaitedRefund(payout) && !payout.account)
    .map((payout) => {
      const why = hasBounced(payout) ? 'El banco devolvió nuestra transferencia. ' : '';
      const isOwn = givesOwnAccount(member);
      return {
        kind: 'refund-account',
        tone: 'warning',
        title: `Necesitamos una cuenta para devolverle ${formatMoney(payout.amount)}`,
        text: why + (isOwn ? `Indique ${accountWantedOf(member)}.` : ASK_STAFF_FOR_ACCOUNT),
        ...(isOwn && { action: { label: 'Indicar la cuenta', to: siteRoutes.payments } }),
      };
    });

const declarationTasks: Finder = ({ member: { declarationRequestedOn, declaration } }) => {
  if (!declarationRequestedOn) return [];
  const effect = declaration?.isOutdated
    ? 'Corregimos sus datos, y su cobertura no puede empezar sin ella.'
    : 'Este pedido no interrumpe su cobertura.';
  return [
    {
      kind: 'declaration',
      tone: 'warning',
      title: 'Necesitamos una nueva declaración jurada',
      text: `Se la pedimos el ${formatDay(declarationRequestedOn)}. ${effect}`,
      action: { label: 'Subir la declaración', to: siteRoutes.declaration },
    },
  ];
};

export const rejectionTasks: Finder = ({ member, rejectedTransfer: transfer }, today) => {
  if (!transfer) return [];
  const { membership, openOrderId } = member;
  const { isAnonymous } = transfer;
  const mayPay =
    !isLeaving(runningTerm(membership, today)) && membership.term?.ending?.reason !== 'death';
  const what = `${formatMoney(transfer.amount)} con fecha ${formatDay(transfer.claimedPaidOn)}`;
  const report = isAnonymous
    ? `Con su correo, sin iniciar sesión, se informó ${what}. Si no fue usted, ignore este aviso.`
    : `Nos informó ${what}.`;
  const to = openOrderId === transfer.orderId ? siteRoutes.transfer : siteRoutes.payment;
  return [
    {
      // Anyone could have made an anonymous report, so it never comes before the member's own duties.
      kind: mayPay && !isAnonymous ? 'rejected-transfer' : 'waiting',
      tone: isAnonymous ? 'warning' : 'danger',
      title: `No pudimos aprobar ${isAnonymous ? 'una' : 'su'} transferencia`,
      text: `${report} Motivo: ${transfer.rejectionReason ?? ''}`,
      ...(mayPay && { action: { label: 'Volver a informar el pago', to } }),
    },
  ];
};

const IDLE_DEBITS: Record<string, [title: string, text: string]> = {
  pending: ['Le falta autorizar el débito automático', 'Hasta entonces no se debita nada.'],
  paused: ['Su débito automático está en pausa', 'Mientras siga así, no cobra sus cuotas.'],
};

/** A debit that the member may be counting on, and that will charge nothing. */
const debitTasks: Finder = ({ member }, today) => {
  const term = runningTerm(member.membership, today);
  const [title, text] = IDLE_DEBITS[debitPhase(member, today)] ?? [];
  if (!term || term.ending || !title || !text) return [];
  return [{ kind: 'debit', tone: 'warning', title, text, action: SEE_DEBIT }];
};

const requestTasks: Finder = ({ unconfirmedRequest }) =>
  unconfirmedRequest
    ? [
        {
          kind: 'request',
          tone: 'warning',
          title: `Hay una solicitud de ${unconfirmedRequest.toLowerCase()} sin confirmar`,
          text: 'No tiene efecto hasta que usted la confirme. Si no la hizo, puede descartarla.',
          action: { label: 'Ver la solicitud', to: siteRoutes.ownRequests },
        },
      ]
    : [];

const addressTasks: Finder = ({ isAddressFlagged }) =>
  isAddressFlagged
    ? [
        {
          kind: 'address',
          tone: 'warning',
          title: 'Nuestros correos no le llegan',
          text: 'No está recibiendo sus comprobantes ni los avisos de vencimiento.',
          action: { label: 'Revisar mi correo', to: siteRoutes.profile },
        },
      ]
    : [];

const endingTasks: Finder = ({ member }, today) => {
  const term = runningTerm(member.membership, today);
  if (!term?.ending) return [];
  const from = `La baja rige desde el ${formatDay(term.ending.endsOn)}`;
  return [
    {
      kind: 'ending',
      tone: 'warning',
      title: 'Su cobertura tiene fecha de baja',
      text: isLeaving(term)
        ? `${describeCoverLeft(term, today)} ${from}. No tiene nada más para pagar.`
        : `${from}, aunque esté al día con los pagos. Si no lo esperaba, escríbanos.`,
      aside: { label: 'Ver la baja', to: siteRoutes.payments },
    },
  ];
};

const FINDERS = [
  reviewTasks,
  rejectionTasks,
  claimTasks,
  refundTasks,
  declarationTasks,
  requestTasks,
  debitTasks,
  addressTasks,
  endingTasks,
];

/** All that awaits a member on a day. The first is the one thing that they must do. */
export function memberTasks(facts: TaskFacts, today: Day): MemberTask[] {
  const others = FINDERS.flatMap((find) => find(facts, today));
  const payment = paymentTask(facts, today);
  // Each of these is the next step of a purchase, or the same premium, and says it better.
  const isSaid = (kind: MemberTask['kind']) => others.some((task) => task.kind === kind);
  const isRepeated =
    (payment?.kind === 'payment-near' && isSaid('rejected-transfer')) ||
    (payment?.kind === 'purchase' &&
      (isSaid('declaration') || (isSaid('rejected-transfer') && !facts.member.membership.term)));
  const rankOf = ({ kind, dueOn }: MemberTask) => {
    // An answer that can wait until after grace has run out gives way to the payment.
    const canWait = kind === 'entry-review' && !!dueOn && !!payment?.dueOn && dueOn > payment.dueOn;
    return canWait ? TASK_KINDS.indexOf('overdue') + 0.5 : TASK_KINDS.indexOf(kind);
  };
  return [...(payment && !isRepeated ? [payment] : []), ...others].sort(
    (a, b) => rankOf(a) - rankOf(b) || (a.dueOn ?? '').localeCompare(b.dueOn ?? ''),
  );
}
