import type { Payout } from '@cobijo/domain/billing/payouts/records';
import { amountSettled, CHANGED } from '@cobijo/domain/billing/payouts/settle';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import type { MemberRequest } from '@cobijo/domain/rights/requests/records';
import { refundSettlementFor, withSettled } from '@cobijo/domain/rights/requests/refund-settlement';
import { refundAfterBounce } from '@cobijo/domain/rights/requests/refund-transfer';
import { countedInAnnulments } from '@cobijo/domain/rights/requests/returned-twice';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { bookBouncedRefund } from '../../../core/journal/book-bounced-refund';
import { noteRefundReturned } from '../../../core/journal/follow-money';
import { checkNoCardRefund } from '../../../core/ledger/check-no-card-refund';
import { loadLedger } from '../../../core/ledger/load-ledger';
import { loadPartialRefunds } from '../../../core/ledger/load-partial-refunds';
import { bringRefundUpToDate } from '../../../core/ledger/review-refund';
import type { PayoutOutcome } from '../../../core/stores/payout-store';
import {
  closed,
  loadRequest,
  noSuchRequest,
  saveRequest,
} from '../../../core/stores/request-store';
import type { Change } from '../../../platform/change';
import { settleByHand } from './settle-refund';

async function loadTask(change: Change, { source }: Payout) {
  const task = await loadRequest(change, source.id);
  const { refund, memberId } = task;
  if (!refund || !memberId) throw noSuchRequest();
  return {
    task: { ...task, refund, memberId },
    member: await change.get(collections.members.doc(memberId)),
  };
}

async function annulledPartOf(change: Change, member: Member, task: MemberRequest) {
  const term = member.terms.find(({ id }) => id === task.refund?.termId);
  const ledger = await loadPartialRefunds(change, await loadLedger(change, member));
  return term ? countedInAnnulments({ term, ledger, task }) : 0;
}

/** For the refund that an ending leaves. Paying it is the same decision as `settleRefund`'s. */
export const endingRefundOutcome: PayoutOutcome = {
  async paid(change, payout) {
    const { task, member } = await loadTask(change, payout);
    const { refund } = task;
    const amount = amountSettled(payout);
    if (task.status === 'open' && amount < refund.amount) {
      const ledger = member ? await loadLedger(change, member) : [];
      await checkNoCardRefund(
        change,
        ledger.filter(({ termId }) => termId === refund.termId),
      );
      const left = { ...withSettled(refund, amount), amount: refund.amount - amount };
      await bookBouncedRefund(change, task, 'paid', (refund.bounced ?? 0) - (left.bounced ?? 0));
      return bringRefundUpToDate(change, saveRequest(change, { ...task, refund: left }));
    }
    const settlement = refundSettlementFor(task, { action: 'paid', amount });
    if (settlement.kind !== 'settle-by-hand')
      throw new Refusal('conflict', settlement.kind === 'refuse' ? settlement.message : CHANGED);
    if (member) return settleByHand(change, task, settlement, { isTold: true });
    await bookBouncedRefund(change, task, 'paid', refund.bounced ?? 0);
    saveRequest(change, closed(change, { ...task, refund: settlement.refund }, 'done'));
  },

  async undone(change, payout) {
    const { task, member } = await loadTask(change, payout);
    const counted = member ? await annulledPartOf(change, member, task) : 0;
    const refund = refundAfterBounce(task, payout.amount, !!member, counted);
    const amount = task.refund.settled - refund.settled;
    noteRefundReturned(change, task.memberId, { termId: refund.termId, amount });
    await bookBouncedRefund(change, task, 'bounced', payout.amount - amount);
    await bringRefundUpToDate(
      change,
      saveRequest(change, { ...task, status: 'open', closedAt: null, refund }),
    );
    const held = await change.list(queries.openHeldPaymentsOf(task.memberId));
    if (held.some(({ reason }) => reason === 'returned-twice'))
      change.set(collections.payouts, { ...payout, isUnderReview: true });
  },
};
