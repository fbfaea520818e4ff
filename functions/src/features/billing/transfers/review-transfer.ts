import { loadPriceList } from '../../../core/stores/price-list';
import { confirmableDays } from '@cobijo/domain/billing/orders/payment-day';
import { orderOnDayPaid } from '@cobijo/domain/billing/transfers/order-on-day-paid';
import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import {
  checkReview,
  reasonsToAudit,
  reviewMailFor,
  transitionOf,
  type TransferReview,
  type TransferTransition,
} from '@cobijo/domain/billing/transfers/review';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { dayWithin } from '@cobijo/domain/shared/schema/fields';
import { parseInput } from '@cobijo/domain/shared/schema/parse';
import { object } from 'yup';
import { payOrder } from '../../../core/ledger/pay-order';
import { loadMember } from '../../../core/stores/member-store';
import { loadOwnOrder } from '../../../core/stores/order-store';
import { trackTransfer } from '../../../core/stores/pending-transfers';
import { transact, type Change } from '../../../platform/change';
import { queueMail } from '../../../platform/mail/queue-mail';
import type { Operation } from '../../../platform/operation';
import { refuseUsedReference } from './refuse-used-reference';
import { undoApproval } from './undo-approval';

/** Pays the transfer's order, and gives the reason if the money was held instead. */
async function creditTransfer(
  change: Change,
  payer: Member,
  { orderId, amount, paidOn, reportedOn }: Transfer,
  payment: NonNullable<TransferTransition['payment']>,
) {
  parseInput(object({ paidOn: dayWithin(confirmableDays(reportedOn, change.today)) }), { paidOn });
  const placed = await loadOwnOrder(change, payer, orderId);
  const order = orderOnDayPaid(
    placed,
    payer.membership,
    await loadPriceList(change.context),
    paidOn,
  );
  return payOrder(change, order, {
    ...payment,
    method: 'transfer',
    orderId,
    amount,
    paidOn,
    provider: null,
  });
}

async function tellCustomer(change: Change, member: Member, transfer: Transfer): Promise<void> {
  const template = reviewMailFor(transfer);
  if (!template) return;
  await queueMail(change, `${transfer.id}-${transfer.revision}`, member.email, {
    template,
    memberId: member.id,
    transferId: transfer.id,
    revision: transfer.revision,
  });
}

/** Moves one transfer to another status. It affects that transfer's money alone. */
export async function applyTransferReview(
  change: Change,
  before: Transfer,
  review: TransferReview,
): Promise<Transfer> {
  const { status } = review;
  const member = await loadMember(change, before.memberId);
  const transition = transitionOf(before, review, {
    at: change.at,
    latestDeclarationId: member.declaration?.id ?? null,
  });
  if (transition.undoesApproval) await undoApproval(change, before);
  const holdReason =
    transition.payment &&
    (await creditTransfer(change, member, transition.transfer, transition.payment));
  const transfer = { ...transition.transfer, holdReason };

  change.set(collections.transfers, transfer);
  await trackTransfer(change, transfer);
  change.audit('transfer-reviewed', member.id, {
    transferId: before.id,
    from: before.status,
    to: status,
    paidOn: transfer.paidOn,
    ...reasonsToAudit(review),
  });
  await tellCustomer(change, member, transfer);
  return transfer;
}

export const reviewTransfer: Operation<'reviewTransfer'> = {
  access: 'money.manage',
  run: (context, { transferId, revision, status, paidOn, reason, checksRepeat, confirmsRepeat }) =>
    transact(context, async (change) => {
      const before = await change.get(collections.transfers.doc(transferId));
      if (!before) throw new Refusal('not-found', 'No encontramos esa transferencia.');
      const review = { status, paidOn: paidOn?.length ? paidOn : undefined, reason };
      const check = checkReview(before, review, revision);
      if (check === 'repeat') return { holdReason: before.holdReason };
      if (check === 'conflict') {
        throw new Refusal(
          'conflict',
          `La transferencia cambió mientras la revisaba y ahora está ${before.status}. Vuelva a mirarla.`,
        );
      }
      if (status === 'aprobada' && checksRepeat && !confirmsRepeat)
        await refuseUsedReference(change, before);

      const isRepeatConfirmed = status === 'aprobada' && confirmsRepeat;
      const transfer = isRepeatConfirmed ? { ...before, isRepeatConfirmed } : before;
      const { holdReason } = await applyTransferReview(change, transfer, review);
      return { holdReason };
    }),
};
