import { collections } from '@cobijo/domain/registry/collections';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import type { MemberRequest } from '@cobijo/domain/rights/requests/records';
import {
  refundSettlementFor,
  type ManualSettlement,
} from '@cobijo/domain/rights/requests/refund-settlement';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { bookBouncedRefund } from '../../../core/journal/book-bounced-refund';
import { checkNoCardRefund } from '../../../core/ledger/check-no-card-refund';
import { loadLedger } from '../../../core/ledger/load-ledger';
import { reversePayment } from '../../../core/ledger/reverse-payment';
import { bringRefundUpToDate } from '../../../core/ledger/review-refund';
import { loadMember } from '../../../core/stores/member-store';
import { checkNoneInFile, payRefundPayouts } from '../../../core/stores/refund-guards';
import { loadRefundParts } from '../../../core/stores/refund-payouts';
import {
  alreadyClosed,
  closed,
  loadRequest,
  noSuchRequest,
  saveRequest,
  tellMember,
} from '../../../core/stores/request-store';
import { transact, type Change } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { scheduleCardRefund, tryRefundCards } from '../../billing/cards/refund-cards';

type Decision = OperationInput<'settleRefund'>;

/** `isTold`: its payout e-mails the member. */
export async function settleByHand(
  change: Change,
  task: MemberRequest & { memberId: string },
  { status, refund, paymentIdsToReverse }: ManualSettlement,
  { note, isTold }: { note?: Decision['note']; isTold: boolean },
): Promise<void> {
  const member = await loadMember(change, task.memberId);
  const ledger = await loadLedger(change, member);
  await checkNoCardRefund(
    change,
    ledger.filter(({ termId }) => termId === refund.termId),
  );
  const done = saveRequest(change, closed(change, { ...task, refund }, status), note);
  for (const id of paymentIdsToReverse) {
    const payment = await change.get(collections.ledger.doc(id));
    if (payment) await reversePayment(change, payment, 'refund');
  }
  // Counted as settled only while they were being reversed, so that none of them reopened the task.
  if (paymentIdsToReverse.length > 0)
    change.set(collections.requests, { ...done, refund: { ...refund, settled: 0 } });
  await bookBouncedRefund(
    change,
    task,
    status === 'done' ? 'paid' : 'waived',
    task.refund?.bounced ?? 0,
  );
  if (status === 'done' && !isTold) await tellMember(change, member, done);
}

async function applyDecision(change: Change, decision: Decision): Promise<void> {
  const { requestId, amount, note } = decision;
  const task = await loadRequest(change, requestId);
  const { status, refund, memberId } = task;
  if (!refund || !memberId) throw noSuchRequest();
  const settlement = refundSettlementFor({ status, refund }, decision);
  switch (settlement.kind) {
    case 'repeat':
      return;
    case 'already-closed':
      throw alreadyClosed();
    case 'refuse':
      throw new Refusal('conflict', settlement.message);
    case 'ask-provider':
      checkNoneInFile(await loadRefundParts(change, requestId));
      if (refund.provider !== 'asking')
        change.audit('refund-asked', memberId, { requestId, amount, note });
      return scheduleCardRefund(change, task);
    case 'settle-by-hand': {
      const isPaid = settlement.status === 'done';
      if (!isPaid) checkNoneInFile(await loadRefundParts(change, requestId));
      const isTold =
        isPaid && (await payRefundPayouts(change, { of: 'ending', id: requestId }, amount));
      return settleByHand(change, { ...task, memberId }, settlement, { note, isTold });
    }
  }
}

/** An admin asks Mercado Pago for a refund, records one made at the bank, or finds none is owed. */
export const settleRefund: Operation<'settleRefund'> = {
  access: 'money.manage',
  async run(context, decision) {
    await transact(context, async (change) =>
      bringRefundUpToDate(change, await loadRequest(change, decision.requestId)),
    );
    await transact(context, (change) => applyDecision(change, decision));
    if (decision.action === 'card') await tryRefundCards(context, decision.requestId);
    const { status, refund } = await transact(context, (change) =>
      loadRequest(change, decision.requestId),
    );
    return { status, refund };
  },
};
