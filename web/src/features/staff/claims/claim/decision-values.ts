import { CLAIM } from '@cobijo/domain/catalogue/policy';
import type { ArticleId } from '@cobijo/domain/cover/claims/articles';
import { checklistOf, isMissing } from '@cobijo/domain/cover/claims/checklist';
import { isLasting } from '@cobijo/domain/cover/claims/claim-types';
import type { DocumentKind } from '@cobijo/domain/cover/claims/labels';
import { MAX_CLAIM_TEXT } from '@cobijo/domain/cover/claims/input-fields';
import { mostFor, pricingProblem } from '@cobijo/domain/cover/claims/pricing';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { readMoney } from '@cobijo/domain/shared/read-money';
import { amountProblem } from '@cobijo/domain/shared/schema/amount';
import { movesFor, type Answers, type Move, type MoveName } from './moves';

/** A null follows the live claim until the reviewer chooses. */
export const blankDecision = () => ({
  requestId: crypto.randomUUID() as string,
  move: '' as MoveName | '',
  amount: '',
  days: '',
  isLast: null as boolean | null,
  reason: '',
  article: '' as ArticleId | '',
  message: '',
  kinds: null as DocumentKind[] | null,
  extensionDays: '',
});

export type DecisionValues = ReturnType<typeof blankDecision>;

/** Undefined also for a move that the claim has stopped allowing since it was chosen. */
export const chosenMove = (claim: Claim, { move }: DecisionValues) =>
  movesFor(claim).find(([name]) => name === move)?.[1];

const countIn = (typed: string) => (/^\d{1,4}$/.test(typed.trim()) ? Number(typed) : undefined);

export function answersOf(claim: Claim, values: DecisionValues, today: Day): Answers {
  const amount = readMoney(values.amount);
  const missing = checklistOf(claim, today).filter(isMissing);
  return {
    claimId: claim.id,
    requestId: values.requestId,
    pricing: {
      amount: amount.ok ? amount.value : undefined,
      days: claim.assessment.dailyLimit ? countIn(values.days) : undefined,
      isLast: isLasting(claim.benefit) ? (values.isLast ?? !!claim.dischargedOn) : undefined,
    },
    reason: values.reason.trim(),
    article: values.article || undefined,
    proof: {
      message: values.message.trim(),
      kinds: values.kinds ?? missing.map(({ kind }) => kind),
      extensionDays: countIn(values.extensionDays),
    },
  };
}

/** Someone who gets less than their days allow is owed a reason. */
export const needsReason = (claim: Claim, move: Move, { pricing: { amount } }: Answers) =>
  move.reason === 'required' ||
  (move.asks === 'amount' && !!claim.assessment.dailyLimit && !!amount && amount < mostFor(claim));

function textProblem(text: string, ifEmpty: string | null) {
  if (text.length > MAX_CLAIM_TEXT) return `Use hasta ${MAX_CLAIM_TEXT} caracteres`;
  return text ? null : ifEmpty;
}

function pricingErrors(claim: Claim, values: DecisionValues, { pricing }: Answers) {
  if (claim.assessment.dailyLimit && values.days.trim() && !pricing.days)
    return { days: 'Escriba un número entero de días, desde 1' };
  if (pricing.amount === undefined) return { amount: amountProblem(values.amount) };
  const problem = pricingProblem(claim, { ...pricing, amount: Math.max(0, pricing.amount) });
  return problem && { [problem.field]: problem.message };
}

function proofErrors(values: DecisionValues, { proof }: Answers) {
  const fits = (proof.extensionDays ?? Infinity) <= CLAIM.proofExtensionDays;
  return {
    message: textProblem(proof.message, 'Escriba qué tiene que enviar'),
    extensionDays:
      values.extensionDays.trim() &&
      !fits &&
      `Escriba un número entero de 0 a ${CLAIM.proofExtensionDays}`,
  };
}

export function decisionErrors(claim: Claim, values: DecisionValues, today: Day) {
  const move = chosenMove(claim, values);
  if (!move) return { move: 'Elija una de las opciones' };
  const answers = answersOf(claim, values, today);
  const ifEmpty = needsReason(claim, move, answers) ? 'Escriba el motivo' : null;
  const errors = {
    ...(move.asks === 'amount' && pricingErrors(claim, values, answers)),
    ...(move.asks === 'proof' && proofErrors(values, answers)),
    article: move.asks === 'article' && !answers.article && 'Elija el artículo',
    reason: move.reason && textProblem(answers.reason, ifEmpty),
  };
  return Object.fromEntries(Object.entries(errors).filter(([, message]) => message));
}
