// What a reviewer does to a claim. A repeated move gives the claim back unchanged.
import { CLAIM_STATUS_NAMES } from '../../people/members/claim-summary';
import { addDays } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { sumOf } from '../../shared/money';
import { invalidField } from '../../shared/refusal';
import type { ArticleId } from './articles';
import { likelyArticle } from './assessment';
import { factsOf, isLasting } from './claim-types';
import { extendedDecisionDue, paymentDue, payoutDueFrom } from './clocks';
import { keysOf, type DocumentKind } from './labels';
import { totalOf } from './limits';
import { notNow, withSecondLook } from './member-moves';
import { withInstalment, type Pricing } from './pricing';
import {
  awaitsAmount,
  awaitsSecondLook,
  hasFixedFacts,
  hasStepOf,
  instalmentClockFrom,
  reviewerMay,
  unpaidInstalments,
  withStep,
  type Moment,
} from './progress';
import type { Claim, ClaimFacts } from './records';

function reasonFrom(reason: string | undefined): string {
  if (!reason) throw invalidField('reason', 'Escriba el motivo, que el titular va a leer');
  return reason;
}

const alreadyDecided = (claim: Claim) =>
  notNow(
    awaitsAmount(claim)
      ? `Quedó aceptado por silencio el ${formatDay(addDays(claim.decisionDue, 1))}. Solo se puede fijar su importe.`
      : `El siniestro ya figura como ${CLAIM_STATUS_NAMES[claim.status].toLowerCase()}.`,
  );

export interface Decision extends Pricing {
  decision: 'accept' | 'reject';
  reason?: string;
  article?: ArticleId;
}

function repeatsDecision({ steps }: Claim, { decision, amount }: Decision): boolean {
  const made = steps.find(({ kind }) =>
    ['accepted', 'amount-set', 'closed', 'rejected'].includes(kind),
  );
  if (!made) return false;
  return made.kind === 'rejected'
    ? decision === 'reject'
    : decision === 'accept' && (made.amount ?? 0) === (amount ?? 0);
}

export function decide(claim: Claim, input: Decision, now: Moment): Claim {
  const { decision, amount, reason } = input;
  if (repeatsDecision(claim, input)) return claim;
  if (!reviewerMay(claim)[decision]) throw alreadyDecided(claim);
  if (decision === 'reject') {
    const article = input.article ?? likelyArticle(claim.assessment);
    const rejected: Claim = { ...claim, status: 'rejected', flag: null };
    return withStep(rejected, now, { kind: 'rejected', text: reasonFrom(reason), article });
  }
  // Silence does not raise a ceiling. With none, the claim is closed; with one, 0 would be a late rejection.
  if (awaitsAmount(claim) && claim.maxPayable === 0 && !amount) {
    const article = likelyArticle(claim.assessment);
    const closed = { ...claim, amount: 0, flag: null };
    return withStep(closed, now, { kind: 'closed', text: reasonFrom(reason), article });
  }
  const priced = { ...withInstalment(claim, input, now.on, paymentDue(claim)), flag: null };
  const kind = awaitsAmount(claim) ? 'amount-set' : 'accepted';
  return withStep(priced, now, { kind, amount, text: reason, article: input.article });
}

interface ProofAsked {
  requestId: string;
  message: string;
  kinds?: DocumentKind[];
  extensionDays?: number;
}

export function requestProof(claim: Claim, asked: ProofAsked, now: Moment): Claim {
  const { requestId, message, kinds = [], extensionDays } = asked;
  if (hasStepOf(claim, requestId)) return claim;
  if (!reviewerMay(claim).requestProof) throw alreadyDecided(claim);
  const request = {
    askedOn: now.on,
    message,
    kinds: [...new Set(kinds)],
    documentsBefore: claim.documents.length,
    arrivedOn: null,
  };
  const waiting: Claim = {
    ...claim,
    status: 'awaiting-proof',
    decisionDue: extendedDecisionDue(claim, extensionDays),
    proofRequests: [...claim.proofRequests, request],
  };
  return withStep(waiting, now, { kind: 'proof-requested', requestId, text: message });
}

export function addInstalment(
  claim: Claim,
  input: Pricing & { requestId: string; reason?: string },
  now: Moment,
): Claim {
  const { requestId, amount, isLast, reason } = input;
  if (hasStepOf(claim, requestId)) return claim;
  if (!reviewerMay(claim).addInstalment) throw notNow('Este siniestro no espera más cuotas.');
  if (!amount && isLast) {
    const text = reasonFrom(reason);
    return withStep({ ...claim, isContinuing: false }, now, { kind: 'closed', requestId, text });
  }
  const dueOn = payoutDueFrom(instalmentClockFrom(claim) ?? now.on);
  const priced = withInstalment(claim, input, now.on, dueOn);
  return withStep(priced, now, { kind: 'amount-set', requestId, amount, text: reason });
}

export function answerSecondLook(
  claim: Claim,
  input: Pricing & { decision: 'accept' | 'uphold'; reason: string },
  now: Moment,
): Claim {
  const { decision, reason: text } = input;
  const kind = decision === 'accept' ? 'accepted' : 'second-look-upheld';
  const amount = decision === 'accept' ? input.amount : undefined;
  if (!claim.secondLook) throw notNow('Nadie pidió una segunda revisión de este siniestro.');
  if (!awaitsSecondLook(claim)) {
    if (
      claim.steps.some((step) => step.kind === kind && step.text === text && step.amount === amount)
    )
      return claim;
    throw notNow('La segunda revisión ya tiene respuesta.');
  }
  const judged =
    decision === 'accept' ? withInstalment(claim, input, now.on, payoutDueFrom(now.on)) : claim;
  const secondLook = { ...claim.secondLook, answeredOn: now.on };
  return withStep({ ...judged, secondLook }, now, { kind, amount, text });
}

export function correct(
  claim: Claim,
  { facts, personName, reason }: { facts: ClaimFacts; personName: string; reason: string },
  now: Moment,
): Claim {
  const before = factsOf(claim);
  const changed = keysOf(facts).filter((name) => String(facts[name]) !== String(before[name]));
  if (changed.length === 0) return claim;
  if (!reviewerMay(claim).correct) throw alreadyDecided(claim);
  const fixed = changed.find((name) => name !== 'dischargedOn');
  if (fixed && hasFixedFacts(claim))
    throw invalidField(fixed, 'En un siniestro aceptado, solo se puede corregir el día del alta');
  if (facts.eventOn > claim.reportedOn)
    throw invalidField('eventOn', 'El hecho no puede ser posterior a la denuncia');
  // Another person may mean another payee.
  const isOwedToSame =
    facts.personId === claim.personId &&
    ![facts, claim].some(({ benefit }) => benefit === 'newborn' && changed.includes('benefit'));
  const corrected = { ...claim, ...facts, personName, payee: isOwedToSame ? claim.payee : null };
  const kind = !fixed && !claim.dischargedOn ? 'discharged' : 'corrected';
  return withStep(corrected, now, { kind, text: reason });
}

export function reviewPayee(
  claim: Claim,
  seen: { cbu: string; taxId: string; isApproved: boolean; reason?: string },
  now: Moment,
): Claim {
  const { payee } = claim;
  const approval = seen.isApproved ? 'approved' : 'refused';
  if (payee?.cbu !== seen.cbu || payee.taxId !== seen.taxId)
    throw notNow('La cuenta para el cobro cambió. Revísela de nuevo.');
  if (payee.approval === approval) return claim;
  if (!reviewerMay(claim).reviewPayee) throw notNow('Esa cuenta no espera una aprobación.');
  const text = seen.isApproved ? seen.reason : reasonFrom(seen.reason);
  return withStep({ ...claim, payee: { ...payee, approval } }, now, {
    kind: `payee-${approval}`,
    text,
  });
}

function cancelUnpaid(claim: Claim, text: string, now: Moment): Claim {
  const unpaid = unpaidInstalments(claim);
  if (unpaid.length === 0) throw notNow('Este siniestro no tiene pagos pendientes que anular.');
  const instalments = claim.instalments.filter(({ payment }) => payment);
  const amount = sumOf(unpaid.map((each) => each.amount));
  const article = likelyArticle(claim.assessment);
  // The acceptance stands. A lasting claim goes on, so its days can be priced again.
  const isContinuing = isLasting(claim.benefit) && claim.assessment.limit > 0;
  const rest = { ...claim, instalments, isContinuing, amount: totalOf({ instalments }) };
  return withStep(rest, now, { kind: 'payment-cancelled', amount, text, article });
}

export function resolveFlag(
  claim: Claim,
  { outcome, reason }: { outcome: 'keep' | 'cancel-unpaid' | 'reopen'; reason?: string },
  now: Moment,
): Claim {
  if (!claim.flag) return claim;
  const seen = { ...claim, flag: null };
  if (outcome === 'keep') return seen;
  if (outcome === 'cancel-unpaid') return cancelUnpaid(seen, reasonFrom(reason), now);
  return awaitsSecondLook(claim) || reviewerMay(claim).accept
    ? seen
    : withSecondLook(seen, reason, now);
}
