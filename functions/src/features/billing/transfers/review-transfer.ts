import { confirmableDays } from '@cobijo/domain/billing/orders/payment-day';
import type { Transfer, TransferStatus } from '@cobijo/domain/billing/transfers/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { dayWithin } from '@cobijo/domain/shared/schema/fields';
import { parseInput } from '@cobijo/domain/shared/schema/parse';
import { object } from 'yup';
import { payOrder } from '../../../core/ledger/pay-order';
import { loadMember, markInReview } from '../../../core/stores/member-store';
import { loadOwnOrder } from '../../../core/stores/order-store';
import { paymentIdOf, reviewSourceOf } from '../../../core/stores/transfer-sources';
import { transact, type Change } from '../../../platform/change';
import { queueMail } from '../../../platform/mail/queue-mail';
import type { Operation } from '../../../platform/operation';
import { undoApproval } from './undo-approval';

async function approve(change: Change, payer: Member, reported: Transfer, paidOn: Day) {
  parseInput(object({ paidOn: dayWithin(confirmableDays(reported.reportedOn, change.today)) }), {
    paidOn,
  });
  const transfer = { ...reported, paidOn, approvals: reported.approvals + 1 };
  const { orderId, amount } = transfer;
  const order = await loadOwnOrder(change, payer, orderId);
  const money = {
    id: paymentIdOf(transfer),
    method: 'transfer',
    orderId,
    amount,
    paidOn,
    provider: null,
    replaces: reported.approvals > 0 ? paymentIdOf(reported) : null,
  } as const;
  return { ...transfer, holdReason: await payOrder(change, order, money) };
}

async function tellCustomer(change: Change, member: Member, transfer: Transfer): Promise<void> {
  if (transfer.status === 'pendiente' || transfer.holdReason) return;
  await queueMail(change, `${transfer.id}-${transfer.revision}`, member.email, {
    template: transfer.status === 'aprobada' ? 'transfer-approved' : 'transfer-rejected',
    memberId: member.id,
    transferId: transfer.id,
    revision: transfer.revision,
  });
}

interface TransferDecision {
  status: TransferStatus;
  paidOn?: Day;
  reason?: string;
}

/** Moves one transfer to another status. It affects that transfer's money alone. */
export async function applyVerdict(
  change: Change,
  before: Transfer,
  { status, paidOn = before.paidOn, reason }: TransferDecision,
): Promise<Transfer> {
  const member = await loadMember(change, before.memberId);
  let transfer: Transfer = {
    ...before,
    status,
    revision: before.revision + 1,
    reviewedAt: status === 'pendiente' ? null : change.at,
    rejectionReason: status === 'rechazada' ? (reason ?? null) : null,
    holdReason: null,
    declarationId: status === 'pendiente' ? (member.declaration?.id ?? null) : before.declarationId,
  };
  if (before.status === 'aprobada') await undoApproval(change, before);
  if (status === 'aprobada') transfer = await approve(change, member, transfer, paidOn);

  change.set(collections.transfers, transfer);
  await markInReview(change, member.id, reviewSourceOf(transfer), status === 'pendiente');
  change.audit('transfer-reviewed', member.id, {
    transferId: before.id,
    from: before.status,
    to: status,
    paidOn: transfer.paidOn,
  });
  await tellCustomer(change, member, transfer);
  return transfer;
}

export const reviewTransfer: Operation<'reviewTransfer'> = {
  access: 'admin',
  run: (context, { transferId, revision, status, paidOn, reason }) =>
    transact(context, async (change) => {
      const before = await change.get(collections.transfers.doc(transferId));
      if (!before) throw new Refusal('not-found', 'No encontramos esa transferencia.');
      const confirmedDay = paidOn?.length ? paidOn : before.paidOn;
      const isRepeat =
        before.status === status && (status !== 'aprobada' || confirmedDay === before.paidOn);
      if (isRepeat) return { holdReason: before.holdReason };
      if (before.revision !== revision || before.status === status) {
        throw new Refusal(
          'conflict',
          `La transferencia cambió mientras la revisaba y ahora está ${before.status}. Vuelva a mirarla.`,
        );
      }

      const { holdReason } = await applyVerdict(change, before, {
        status,
        paidOn: confirmedDay,
        reason,
      });
      return { holdReason };
    }),
};
