// What a member does to a claim. A repeated move gives the claim back unchanged.
import type { Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { invalidField, Refusal } from '../../shared/refusal';
import { kindsLacking, MAX_CLAIM_DOCUMENTS } from './checklist';
import { DOCUMENT_NAMES } from './labels';
import {
  awaitsDecision,
  hasAskedSecondLook,
  hasStepOf,
  memberMay,
  withStep,
  type Moment,
} from './progress';
import type { Claim, ClaimDocument, Payee, StepKind } from './records';

/** Keeps a claim's record far below Firestore's limit of size. */
const MAX_MEMBER_STEPS = 100;

export const notNow = (message: string) => new Refusal('conflict', message);

function checkRoomForStep({ steps }: Claim): void {
  if (steps.filter(({ by }) => by === 'member').length >= MAX_MEMBER_STEPS)
    throw notNow(
      `Un siniestro admite hasta ${MAX_MEMBER_STEPS} mensajes y cambios. Llámenos para continuar.`,
    );
}

function withProofArrived(claim: Claim, now: Moment): Claim {
  const last = claim.proofRequests.length - 1;
  const proofRequests = claim.proofRequests.map((request, at) =>
    at === last ? { ...request, arrivedOn: now.on } : request,
  );
  return withStep({ ...claim, status: 'reported', proofRequests }, now, { kind: 'proof-arrived' });
}

/** A decided claim is in nobody's queue, so what the member adds must put it back there. */
const withNews = (claim: Claim, { by }: Moment): Claim =>
  by === 'member' && !awaitsDecision(claim) ? { ...claim, hasUnreadNews: true } : claim;

export function checkTakesDocuments(claim: Claim): void {
  if (memberMay(claim).addDocuments) return;
  throw notNow(
    claim.status === 'withdrawn'
      ? 'La denuncia fue retirada, y ya no admite documentos.'
      : `Un siniestro admite hasta ${MAX_CLAIM_DOCUMENTS} archivos, y este ya los tiene.`,
  );
}

export function addDocument(claim: Claim, document: ClaimDocument, now: Moment): Claim {
  checkTakesDocuments(claim);
  const added = { ...claim, documents: [...claim.documents, document] };
  const request = claim.status === 'awaiting-proof' ? claim.proofRequests.at(-1) : undefined;
  const completes = request && kindsLacking(request, added.documents).length === 0;
  return completes ? withProofArrived(added, now) : withNews(added, now);
}

const DECISIONS: StepKind[] = [
  'accepted',
  'amount-set',
  'closed',
  'rejected',
  'second-look-upheld',
  'payee-approved',
];

/** A member takes back their own document, unless a decision may have rested on it. */
export const mayRemove = (
  { steps }: Claim,
  { by, addedAt }: Pick<ClaimDocument, 'by' | 'addedAt'>,
) => by === 'member' && !steps.some(({ kind, at }) => DECISIONS.includes(kind) && at >= addedAt);

/** Proof that only the removed document had completed is awaited again. */
function withProofReopened(claim: Claim): Claim {
  const { status, proofRequests, documents, steps } = claim;
  const last = proofRequests.at(-1);
  if (status !== 'reported' || !last) return claim;
  const sinceAsked = steps.slice(steps.findLastIndex(({ kind }) => kind === 'proof-requested'));
  const isComplete =
    documents.length > last.documentsBefore && kindsLacking(last, documents).length === 0;
  if (isComplete || sinceAsked.some(({ kind }) => kind === 'answered')) return claim;
  const reopened = proofRequests.with(-1, { ...last, arrivedOn: null });
  return { ...claim, status: 'awaiting-proof', proofRequests: reopened };
}

/** For one sent by mistake. A reviewer may remove any, such as someone else's papers. */
export function removeDocument(claim: Claim, documentId: string, now: Moment): Claim {
  const at = claim.documents.findIndex(({ id }) => id === documentId);
  const document = claim.documents[at];
  if (!document) return claim;
  if (now.by === 'member') {
    if (!mayRemove(claim, document))
      throw notNow('Ese documento ya forma parte de la evaluación. Para quitarlo, llámenos.');
    checkRoomForStep(claim);
  }
  const proofRequests = claim.proofRequests.map((request) =>
    at < request.documentsBefore
      ? { ...request, documentsBefore: request.documentsBefore - 1 }
      : request,
  );
  const rest = { ...claim, documents: claim.documents.toSpliced(at, 1), proofRequests };
  const text = DOCUMENT_NAMES[document.kind];
  return withStep(withProofReopened(rest), now, { kind: 'document-removed', text });
}

export function answer(
  claim: Claim,
  {
    requestId,
    message,
    isLateReason,
  }: { requestId: string; message: string; isLateReason?: boolean },
  now: Moment,
): Claim {
  if (hasStepOf(claim, requestId)) return claim;
  if (!memberMay(claim).answer)
    throw notNow('Este siniestro está cerrado, y ya no admite mensajes.');
  checkRoomForStep(claim);
  const answered = withStep(withNews(claim, now), now, {
    kind: 'answered',
    requestId,
    text: message,
  });
  if (isLateReason) return { ...answered, lateReason: message };
  return claim.status === 'awaiting-proof' ? withProofArrived(answered, now) : answered;
}

export function reportDischarge(claim: Claim, dischargedOn: Day, now: Moment): Claim {
  if (claim.dischargedOn === dischargedOn) return claim;
  if (claim.dischargedOn)
    throw notNow(
      `Ya figura el alta del ${formatDay(claim.dischargedOn)}. Si es un error, escríbanos un mensaje.`,
    );
  if (!memberMay(claim).reportDischarge) throw notNow('Este siniestro no espera un alta.');
  if (dischargedOn < claim.eventOn)
    throw invalidField('dischargedOn', 'El alta no puede ser anterior al primer día');
  const text = `Último día: ${formatDay(dischargedOn)}`;
  return withStep({ ...claim, dischargedOn }, now, { kind: 'discharged', text });
}

export function setPayee(claim: Claim, payee: Payee, now: Moment): Claim {
  const before = claim.payee;
  const isSame =
    before &&
    (['capacity', 'holderName', 'taxId', 'cbu'] as const).every(
      (key) => before[key] === payee[key],
    ) &&
    (before.approval === payee.approval || before.approval === 'approved');
  if (isSame) return claim;
  if (!memberMay(claim).setPayee) throw notNow('Este siniestro no tiene pagos pendientes.');
  if (now.by === 'member') checkRoomForStep(claim);
  const text = `${payee.holderName}, cuenta terminada en ${payee.cbu.slice(-4)}`;
  return withStep({ ...claim, payee }, now, { kind: 'payee-given', text });
}

export const withSecondLook = (claim: Claim, text: string | undefined, now: Moment) =>
  withStep({ ...claim, secondLook: { askedOn: now.on, answeredOn: null } }, now, {
    kind: 'second-look-asked',
    text,
  });

export function askSecondLook(claim: Claim, message: string, now: Moment): Claim {
  if (claim.steps.some(({ kind, text }) => kind === 'second-look-asked' && text === message))
    return claim;
  if (hasAskedSecondLook(claim)) throw notNow('La segunda revisión se puede pedir una sola vez.');
  if (!memberMay(claim).askSecondLook)
    throw notNow('Solo se puede pedir para un siniestro rechazado o aceptado en parte.');
  return withSecondLook(claim, message, now);
}

export function withdraw(claim: Claim, now: Moment): Claim {
  if (claim.status === 'withdrawn') return claim;
  if (!memberMay(claim).withdraw)
    throw notNow('El siniestro ya está decidido, y no se puede retirar.');
  return withStep({ ...claim, status: 'withdrawn', flag: null }, now, { kind: 'withdrawn' });
}
