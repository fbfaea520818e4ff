// What the decision form can do to a claim: when each move is offered, what it asks and what it sends.
import type { ArticleId } from '@cobijo/domain/cover/claims/articles';
import type { DocumentKind } from '@cobijo/domain/cover/claims/labels';
import { mostFor } from '@cobijo/domain/cover/claims/pricing';
import {
  awaitsAmount,
  awaitsSecondLook,
  reviewerMay,
  unpaidInstalments,
} from '@cobijo/domain/cover/claims/progress';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import { isUndecided } from '@cobijo/domain/people/members/claim-summary';
import type { Centavos } from '@cobijo/domain/shared/money';
import { callOperation } from '@/lib/call-operation';

export const READ_BY_MEMBER = 'El titular lo lee tal cual en su cuenta. No va por correo.';

/** The form's answers, once read. A move takes only its own, so nothing typed for another is sent. */
export interface Answers {
  claimId: string;
  requestId: string;
  pricing: { amount?: Centavos; days?: number; isLast?: boolean };
  reason: string;
  article?: ArticleId;
  proof: { message: string; kinds: DocumentKind[]; extensionDays?: number };
}

export interface Move {
  label: string;
  effect: string;
  /** The fields that it shows besides the reason. */
  asks?: 'amount' | 'article' | 'proof';
  reason?: 'required' | 'optional';
  isDestructive?: boolean;
  /** For a move that asks for an amount, that follows it. */
  submit: string;
  done: string;
  isOffered: (claim: Claim) => boolean;
  send: (answers: Answers) => Promise<unknown>;
}

const hasRoom = (claim: Claim) => mostFor(claim) > 0;

const accept: Move = {
  label: 'Aceptar',
  effect: 'En todo o en parte. El importe pasa a Tesorería.',
  asks: 'amount',
  reason: 'optional',
  submit: 'Aceptar',
  done: 'Siniestro aceptado',
  isOffered: (claim) => reviewerMay(claim).reject && hasRoom(claim),
  send: ({ claimId, pricing, reason }) =>
    callOperation('decideClaim', { claimId, decision: 'accept', ...pricing, reason }),
};

const MOVES = {
  'keep-decision': {
    label: 'Mantener la decisión',
    effect: 'Quita el aviso, y lo pendiente se paga.',
    submit: 'Mantener la decisión',
    done: 'Decisión mantenida',
    // An undecided claim has no decision to keep, and deciding it clears its flag.
    isOffered: (claim) => reviewerMay(claim).resolveFlag && !isUndecided(claim.status),
    send: ({ claimId }) => callOperation('resolveClaimFlag', { claimId, outcome: 'keep' }),
  },
  'cancel-unpaid': {
    label: 'Anular lo que falta pagar',
    effect: 'Lo ya pagado no se reclama. Confirme antes que Tesorería no lo transfirió.',
    reason: 'required',
    isDestructive: true,
    submit: 'Anular el pago',
    done: 'Pago anulado',
    isOffered: (claim) => reviewerMay(claim).resolveFlag && unpaidInstalments(claim).length > 0,
    send: ({ claimId, reason }) =>
      callOperation('resolveClaimFlag', { claimId, outcome: 'cancel-unpaid', reason }),
  },
  reopen: {
    label: 'Abrir una segunda revisión',
    effect: 'Permite aceptarlo, o reconocer más.',
    reason: 'optional',
    submit: 'Abrir la revisión',
    done: 'Segunda revisión abierta',
    isOffered: (claim) =>
      reviewerMay(claim).resolveFlag && !awaitsSecondLook(claim) && !reviewerMay(claim).accept,
    send: ({ claimId, reason }) =>
      callOperation('resolveClaimFlag', { claimId, outcome: 'reopen', reason }),
  },
  accept,
  price: {
    ...accept,
    label: 'Fijar el importe',
    effect: 'Ya no se puede rechazar. El importe pasa a Tesorería.',
    submit: 'Fijar el importe',
    done: 'Importe fijado',
    isOffered: (claim) => awaitsAmount(claim) && hasRoom(claim),
  },
  close: {
    label: 'Cerrar sin pago',
    effect: 'Quedó aceptado, pero la póliza no deja nada por pagar.',
    reason: 'required',
    submit: 'Cerrar sin pago',
    done: 'Siniestro cerrado',
    isOffered: (claim) => awaitsAmount(claim) && claim.maxPayable === 0,
    send: ({ claimId, reason }) =>
      callOperation('decideClaim', { claimId, decision: 'accept', amount: 0, reason }),
  },
  'ask-proof': {
    label: 'Pedir documentación',
    effect: 'El titular la sube desde su cuenta.',
    asks: 'proof',
    submit: 'Enviar el pedido',
    done: 'Pedido enviado',
    isOffered: (claim) => reviewerMay(claim).requestProof,
    send: ({ claimId, requestId, proof }) =>
      callOperation('requestClaimProof', { claimId, requestId, ...proof }),
  },
  reject: {
    label: 'Rechazar',
    effect: 'Con el artículo de la póliza y el motivo.',
    asks: 'article',
    reason: 'required',
    isDestructive: true,
    submit: 'Rechazar el siniestro',
    done: 'Siniestro rechazado',
    isOffered: (claim) => reviewerMay(claim).reject,
    send: ({ claimId, article, reason }) =>
      callOperation('decideClaim', { claimId, decision: 'reject', article, reason }),
  },
  'grant-second-look': {
    label: 'Dar la razón al reclamo',
    effect: 'El importe se suma a lo que ya se haya aceptado.',
    asks: 'amount',
    reason: 'required',
    submit: 'Aceptar',
    done: 'Segunda revisión respondida',
    isOffered: (claim) => reviewerMay(claim).answerSecondLook && hasRoom(claim),
    send: ({ claimId, pricing, reason }) =>
      callOperation('answerSecondLook', { claimId, decision: 'accept', ...pricing, reason }),
  },
  uphold: {
    label: 'Confirmar lo decidido',
    effect: 'Cierra la segunda revisión sin cambios.',
    reason: 'required',
    submit: 'Confirmar lo decidido',
    done: 'Segunda revisión respondida',
    isOffered: (claim) => reviewerMay(claim).answerSecondLook,
    send: ({ claimId, reason }) =>
      callOperation('answerSecondLook', { claimId, decision: 'uphold', reason }),
  },
  instalment: {
    label: 'Fijar otra cuota',
    effect: 'El importe pasa a Tesorería.',
    asks: 'amount',
    reason: 'optional',
    submit: 'Fijar la cuota',
    done: 'Cuota fijada',
    isOffered: (claim) => reviewerMay(claim).addInstalment && hasRoom(claim),
    send: ({ claimId, requestId, pricing, reason }) =>
      callOperation('addClaimInstalment', { claimId, requestId, ...pricing, reason }),
  },
  'end-instalments': {
    label: 'Terminar las cuotas',
    effect: 'Las ya fijadas se pagan igual.',
    reason: 'required',
    submit: 'Terminar las cuotas',
    done: 'Cuotas terminadas',
    isOffered: (claim) => claim.isContinuing,
    send: ({ claimId, requestId, reason }) =>
      callOperation('addClaimInstalment', { claimId, requestId, amount: 0, isLast: true, reason }),
  },
} satisfies Record<string, Move>;

export type MoveName = keyof typeof MOVES;

export const movesFor = (claim: Claim) =>
  (Object.entries(MOVES) as [MoveName, Move][]).filter(([, move]) => move.isOffered(claim));
