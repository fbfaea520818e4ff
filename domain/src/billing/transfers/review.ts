import type { Day, Instant } from '../../shared/calendar/days';
import { paymentIdOf } from './ledger-ids';
import type { Transfer, TransferStatus } from './records';

/** What an admin decided about a transfer. */
export interface TransferReview {
  status: TransferStatus;
  /** The bank's credit day, when approving. The transfer keeps its own day if this is left out. */
  paidOn?: Day;
  /** Why it is rejected, which the member reads, or why it goes back to pending, which they do not. */
  reason?: string;
}

/**
 * Whether a review may go ahead. A `repeat` asks for what the transfer already says, and succeeds
 * with no change. A `conflict` was decided on a row that no longer shows the transfer as it is.
 */
export function checkReview(
  transfer: Transfer,
  { status, paidOn = transfer.paidOn }: TransferReview,
  revisionSeen: number,
): 'allowed' | 'repeat' | 'conflict' {
  if (status === transfer.status)
    return status === 'aprobada' && paidOn !== transfer.paidOn ? 'conflict' : 'repeat';
  return revisionSeen === transfer.revision ? 'allowed' : 'conflict';
}

export interface TransferTransition {
  transfer: Transfer;
  /** The earlier approval is taken back before anything else is done. */
  undoesApproval: boolean;
  /** The ledger entry to make. It `replaces` the entry of an approval that was undone. */
  payment: { id: string; replaces: string | null } | null;
}

/** The transfer after a review, and what must happen to its money. */
export function transitionOf(
  before: Transfer,
  { status, paidOn = before.paidOn, reason }: TransferReview,
  now: { at: Instant; latestDeclarationId: string | null },
): TransferTransition {
  const isApproved = status === 'aprobada';
  const isPending = status === 'pendiente';
  const transfer: Transfer = {
    ...before,
    status,
    revision: before.revision + 1,
    reviewedAt: isPending ? null : now.at,
    rejectionReason: status === 'rechazada' ? (reason ?? null) : null,
    holdReason: null,
    ...(before.isReferenceReused && { isReferenceReused: false }),
    declarationId: isPending ? now.latestDeclarationId : before.declarationId,
    ...(isApproved && { paidOn, approvals: before.approvals + 1 }),
  };
  const replaces = before.approvals > 0 ? paymentIdOf(before) : null;
  return {
    transfer,
    undoesApproval: before.status === 'aprobada',
    payment: isApproved ? { id: paymentIdOf(transfer), replaces } : null,
  };
}

/** The e-mail that tells the member of a review. Money that is held gives no cover to announce. */
export function reviewMailFor({ status, holdReason, approvals }: Transfer) {
  if (status === 'pendiente') return approvals > 0 ? 'transfer-reopened' : null;
  if (holdReason) return null;
  return status === 'aprobada' ? 'transfer-approved' : 'transfer-rejected';
}

/** What the audit log keeps of a review's reason. The transfer itself forgets it at the next review. */
export function reasonsToAudit({ status, reason }: TransferReview) {
  if (!reason || status === 'aprobada') return {};
  return status === 'rechazada' ? { rejectionReason: reason } : { note: reason };
}
