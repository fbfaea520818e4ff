import { isBeingRefunded } from '@cobijo/domain/billing/held-payments/records';
import { MAY_STILL_BE_REFUNDED } from '@cobijo/domain/billing/ledger/card-refunds';
import {
  fileIn,
  filingProblem,
  linesIn,
  MAX_BATCH,
  outOfFile,
  rejectedFromFile,
} from '@cobijo/domain/billing/payouts/filing';
import { payoutTitle } from '@cobijo/domain/billing/payouts/labels';
import type { Payout } from '@cobijo/domain/billing/payouts/records';
import { CHANGED } from '@cobijo/domain/billing/payouts/settle';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { newBatchCode } from '@cobijo/domain/shared/identifiers/codes';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { dutyProblemsAmong } from '../../../core/stores/payers';
import { loadBatch, loadPayout, markBatchLine } from '../../../core/stores/payout-store';
import { keepRefundPayouts } from '../../../core/stores/refund-payouts';
import { refundSourceOf } from '../../../core/stores/refund-source';
import { transact, type Change } from '../../../platform/change';
import { queueMail } from '../../../platform/mail/queue-mail';
import type { Operation } from '../../../platform/operation';
import { random } from '../../../platform/random';
import { stored } from '../../../platform/store';
import { loadDuePayouts } from './load-due-payouts';

/** Mercado Pago is being asked for a payment that gives this member cover, or for all of a term. */
async function cardProblem(change: Change, { source, memberId }: Payout): Promise<string | null> {
  if (source.kind !== 'refund' || !memberId) return null;
  const [held, requests] = await Promise.all([
    change.list(queries.openHeldPaymentsOf(memberId)),
    change.list(queries.requestsOfWith(memberId, 'open')),
  ]);
  const isAsked =
    held.some((each) => each.isCredited && isBeingRefunded(each)) ||
    requests.some(({ refund }) => refund?.provider === 'asking');
  return isAsked ? MAY_STILL_BE_REFUNDED : null;
}

export const listPayoutsToFile: Operation<'listPayoutsToFile'> = {
  access: 'money.manage',
  async run(context) {
    // Sending again to an account that failed is a choice, made row by row.
    const ready = (await loadDuePayouts(context)).filter(
      (payout) => !filingProblem(payout) && !payout.hasAccountFailed,
    );
    const problemOf = await dutyProblemsAmong(context, ready);
    return ready.filter((payout) => !problemOf(payout)).slice(0, MAX_BATCH);
  },
};

/** All or none, so that the file is what its maker saw. */
export const createPayoutBatch: Operation<'createPayoutBatch'> = {
  access: 'money.manage',
  run: (context, { requestId: batchId, payouts: chosen }) =>
    transact(context, async (change) => {
      const earlier = await change.get(collections.payoutBatches.doc(batchId));
      if (earlier) return { batchId, code: earlier.code };
      const seen = new Map(chosen.map(({ payoutId, revision }) => [payoutId, revision]));
      await change.prefetch([...seen.keys()].map((id) => collections.payouts.doc(id)));
      const payouts = await Promise.all([...seen.keys()].map((id) => loadPayout(change, id)));
      const dutyProblemOf = await dutyProblemsAmong(context, payouts);
      const code = newBatchCode(random);
      for (const [index, payout] of payouts.entries()) {
        const isStale = (seen.get(payout.id) ?? payout.revision) !== payout.revision;
        const problem =
          filingProblem(payout) ??
          (isStale ? CHANGED : dutyProblemOf(payout)) ??
          (await cardProblem(change, payout));
        if (problem)
          throw new Refusal('conflict', `${payoutTitle(payout)}, de ${payout.name}: ${problem}`);
        change.set(
          collections.payouts,
          fileIn(payout, { id: batchId, code, on: change.today }, index),
        );
      }
      change.create(collections.payoutBatches, {
        ...stored(batchId),
        code,
        createdAt: change.at,
        createdOn: change.today,
        lines: payouts.map(({ id, amount }) => ({ payoutId: id, amount, state: 'sent' as const })),
      });
      change.audit('payout-batch-created', null, { batchId, code });
      return { batchId, code };
    }),
};

async function askForAnotherAccount(change: Change, { id, memberId, revision }: Payout) {
  const member = memberId && (await change.get(collections.members.doc(memberId)));
  if (!member) return;
  await queueMail(change, `${id}-${revision}`, member.email, {
    template: 'refund-account-wanted',
    memberId: member.id,
    payoutId: id,
    wasRejected: true,
  });
}

export const releasePayoutBatch: Operation<'releasePayoutBatch'> = {
  access: 'money.manage',
  run: (context, { batchId, payoutId: only, isAccountRejected }) =>
    transact(context, async (change) => {
      const batch = await loadBatch(change, batchId);
      const line = batch.lines.find(({ payoutId }) => payoutId === only);
      if (only && !line) throw new Refusal('not-found', 'Ese pago no está en ese lote.');
      if (line?.state === 'paid') throw new Refusal('conflict', 'Ese pago ya figura pagado.');
      const ids = linesIn(batch, 'sent')
        .map(({ payoutId }) => payoutId)
        .filter((id) => id === (only ?? id));
      await change.prefetch(ids.map((id) => collections.payouts.doc(id)));
      for (const payoutId of ids) {
        const payout = await loadPayout(change, payoutId);
        const released = (isAccountRejected ? rejectedFromFile : outOfFile)(payout, change.at);
        change.set(collections.payouts, released);
        if (payout.account && !released.account) await askForAnotherAccount(change, released);
        await markBatchLine(change, payout, 'released');
        change.audit('payout-released', payout.memberId, { payoutId, code: batch.code });
        if (payout.source.kind === 'refund') keepRefundPayouts(change, refundSourceOf(payout));
      }
      return null;
    }),
};
