// What a member does to a claim. A repeated move gives the claim back unchanged.
import type { Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { invalidField, Refusal } from '../../shared/refusal';
import { kindsLacking, MAX_CLAIM_DOCUMENTS } from './checklist';
import { hasAskedSecondLook, hasStepOf, memberMay, withStep, type Moment } from './progress';
import type { Claim, ClaimDocument, Payee } from './records';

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
  return completes ? withProofArrived(added, now) : added;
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
  const answered = withStep(claim, now, { kind: 'answered', requestId, text: message });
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
