import type { UndoCause } from '../../billing/payouts/records';
import type { Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { formatMoney, type Centavos } from '../../shared/money';
import { invalidField } from '../../shared/refusal';
import { isLasting } from './claim-types';
import { dayCount } from './labels';
import { totalOf } from './limits';
import { awaitsSecondLook, withStep, type Moment } from './progress';
import type { Claim, Instalment } from './records';

export interface Pricing {
  amount?: Centavos;
  days?: number;
  isLast?: boolean;
}

/** The most that the next amount can be, for all the payable days or for the first `days` of them. */
export function mostFor(claim: Claim, days?: number): Centavos {
  const { room, dailyLimit, payableDays, maxPayable } = claim.assessment;
  const dropped = dailyLimit && days ? Math.max(0, payableDays.length - days) * dailyLimit : 0;
  // A second look may also raise what was set for days that are already counted.
  if (awaitsSecondLook(claim)) return Math.max(0, maxPayable - totalOf(claim) - dropped);
  return dailyLimit && days ? Math.min(room, days * dailyLimit) : room;
}

/** Why an amount cannot be accepted, with the field to show it beside. */
export function pricingProblem(claim: Claim, { amount, days }: Pricing) {
  const { checks, dailyLimit, payableDays } = claim.assessment;
  const most = mostFor(claim, days);
  const problem = (message: string, field = 'amount') => ({ field, message });
  if (most === 0) {
    const failed = checks.find(({ outcome }) => outcome === 'failed');
    return problem(
      `No hay un importe que se pueda pagar. ${failed?.detail ?? 'No queda nada del límite.'}`,
    );
  }
  if (dailyLimit && days && days > payableDays.length)
    return problem(`Se pueden reconocer hasta ${dayCount(payableDays.length)}`, 'days');
  if (!amount) return problem('Indique un importe mayor que cero');
  return amount > most ? problem(`El importe no puede superar ${formatMoney(most)}`) : null;
}

/** Counts cancelled instalments too, so that no payout's id is used twice. */
const nextPart = ({ steps }: Claim) =>
  steps.filter(({ kind, amount }) => amount && (kind === 'accepted' || kind === 'amount-set'))
    .length + 1;

export function withInstalment(claim: Claim, pricing: Pricing, today: Day, dueOn: Day): Claim {
  const problem = pricingProblem(claim, pricing);
  if (problem) throw invalidField(problem.field, problem.message);
  const { amount = 0, days, isLast } = pricing;
  const instalment = {
    part: nextPart(claim),
    amount,
    days: claim.assessment.payableDays.slice(0, days),
    setOn: today,
    dueOn,
    payment: null,
  };
  return {
    ...claim,
    status: 'accepted',
    amount: totalOf(claim) + amount,
    instalments: [...claim.instalments, instalment],
    isContinuing: isLasting(claim.benefit) && !(isLast ?? claim.dischargedOn),
  };
}

export function withPayment(
  claim: Claim,
  part: number,
  payment: NonNullable<Instalment['payment']>,
  now: Moment,
): Claim {
  const amount = claim.instalments.find((each) => each.part === part)?.amount;
  const instalments = claim.instalments.map((each) =>
    each.part === part ? { ...each, payment } : each,
  );
  const { paidBy, paidOn, reference } = payment;
  const who = paidBy === 'insurer' ? 'Lo pagó la aseguradora' : 'Lo transferimos';
  const text = `${who} el ${formatDay(paidOn)}${reference && `, con la referencia ${reference}`}.`;
  return withStep({ ...claim, instalments }, now, { kind: 'paid', amount, text });
}

const UNDONE: Record<UndoCause, string> = {
  mistake: 'Lo habíamos registrado como pagado por error. Todavía se lo debemos.',
  returned:
    'El banco devolvió la transferencia. Revise la cuenta que indicó, y cámbiela si hace falta.',
};

export function withPaymentUndone(
  claim: Claim,
  part: number,
  cause: UndoCause,
  now: Moment,
): Claim {
  const amount = claim.instalments.find((each) => each.part === part)?.amount;
  const instalments = claim.instalments.map((each) =>
    each.part === part ? { ...each, payment: null } : each,
  );
  const step = { kind: 'payment-undone', amount, text: UNDONE[cause] } as const;
  return withStep({ ...claim, instalments }, now, step);
}
