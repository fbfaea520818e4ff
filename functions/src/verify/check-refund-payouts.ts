import { isToTransferBack, type HeldPayment } from '@cobijo/domain/billing/held-payments/records';
import { addBalances, creditIn } from '@cobijo/domain/billing/journal/accounts';
import { balancesOf } from '@cobijo/domain/billing/journal/entry';
import { linesIn } from '@cobijo/domain/billing/payouts/filing';
import type { Payout, PayoutBatch } from '@cobijo/domain/billing/payouts/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import type { MemberRequest } from '@cobijo/domain/rights/requests/records';
import { refundToTransfer } from '@cobijo/domain/rights/requests/refund-transfer';
import { sumOf, type Centavos } from '@cobijo/domain/shared/money';
import { bringRefundUpToDate } from '../core/ledger/review-refund';
import { isInFile, keepRefundPayouts, loadRefundParts } from '../core/stores/refund-payouts';
import { refundSourceOf } from '../core/stores/refund-source';
import type { Check } from './review';

const dueIn = (parts: Payout[]) =>
  sumOf(parts.filter(({ status }) => status === 'due').map(({ amount }) => amount));

const problemWith = (parts: Payout[], owed: Centavos) =>
  dueIn(parts) === owed ? null : parts.length === 0 ? 'has no payout' : 'differs from its payouts';

/** Also the migration that gives the open refunds of release 1.0.0 their payouts. */
const checkRefundTasks: Check<MemberRequest> = {
  from: collections.requests,
  only: queries.openRefunds(),
  async inspect(review, task) {
    if (!task.refund) return;
    const { change } = review;
    const entries = await change.list(queries.journalOfSource(task.id));
    if (
      creditIn(addBalances(...entries.map(balancesOf)), 'refunds-bounced') !==
      (task.refund.bounced ?? 0)
    )
      review.fault(collections.requests.doc(task.id), 'differs from the journal in what bounced');
    const parts = await loadRefundParts(change, task.id);
    const problem = problemWith(parts, refundToTransfer(task, parts.some(isInFile)));
    if (!problem) return;
    review.memberId = task.memberId;
    review.expectAdded(collections.requests.doc(task.id), problem, () => {
      keepRefundPayouts(change, { of: 'ending', id: task.id });
      return bringRefundUpToDate(change, task);
    });
  },
};

/** The same for overcharges, and for held money that Mercado Pago refused to return. */
const checkHeldToReturn: Check<HeldPayment> = {
  from: collections.heldPayments,
  only: queries.openHeldPayments(),
  async inspect(review, held) {
    const { change } = review;
    const problem = problemWith(
      await loadRefundParts(change, held.id),
      isToTransferBack(held) ? held.amount : 0,
    );
    if (!problem) return;
    review.memberId = held.memberId;
    review.expectAdded(collections.heldPayments.doc(held.id), problem, () => {
      keepRefundPayouts(change, { of: 'held', id: held.id });
      return Promise.resolve();
    });
  },
};

const checkDuePayouts: Check<Payout> = {
  from: collections.payouts,
  only: queries.duePayouts(),
  async inspect(review, payout) {
    const { change } = review;
    const path = collections.payouts.doc(payout.id);
    const batch =
      payout.filed && (await change.get(collections.payoutBatches.doc(payout.filed.batchId)));
    if (
      payout.filed &&
      !(batch && linesIn(batch, 'sent').some(({ payoutId }) => payoutId === payout.id))
    )
      review.fault(path, 'is not among the unpaid lines of its batch');
    if (payout.source.kind !== 'refund' || payout.amount === 0) return;
    const { of, id } = refundSourceOf(payout);
    const source =
      of === 'ending'
        ? await change.get(collections.requests.doc(id))
        : await change.get(collections.heldPayments.doc(id));
    if (source?.status !== 'open') review.fault(path, 'is owed by no open refund');
  },
};

const checkBatches: Check<PayoutBatch> = {
  from: collections.payoutBatches,
  async inspect(review, batch) {
    for (const { payoutId, amount, state } of linesIn(batch, 'sent', 'paid')) {
      const payout = await review.change.get(collections.payouts.doc(payoutId));
      const agrees =
        payout?.filed?.batchId === batch.id &&
        payout.filed.amount === amount &&
        payout.status === (state === 'paid' ? 'paid' : 'due');
      if (!agrees)
        review.fault(
          collections.payoutBatches.doc(batch.id),
          `differs from its payout ${payoutId}`,
        );
    }
  },
};

export const REFUND_PAYOUT_CHECKS: Check[] = [
  checkRefundTasks,
  checkHeldToReturn,
  checkDuePayouts,
  checkBatches,
];
