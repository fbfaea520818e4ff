import type { Payout } from '@cobijo/domain/billing/payouts/records';
import {
  amountSettled,
  settlePayout,
  type PaymentOrder,
} from '@cobijo/domain/billing/payouts/settle';
import { collections } from '@cobijo/domain/registry/collections';
import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import { checkMayPay } from '../../../core/stores/payers';
import { loadPayout, markBatchLine, savePaidPayout } from '../../../core/stores/payout-store';
import { transact, type Change } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import type { PayoutOutcomes } from './outcomes';

/** No erasure is left to come for an account that staff entered after one. */
async function forgetAccountIfErased(change: Change, paid: Payout): Promise<void> {
  const { memberId, filed } = paid;
  if (!memberId || !(await change.get(collections.erasures.doc(memberId)))) return;
  change.set(collections.payouts, {
    ...paid,
    account: null,
    ...(filed && { filed: { ...filed, account: null } }),
  });
}

export async function pay(
  change: Change,
  outcomes: PayoutOutcomes,
  payout: Payout,
  order: PaymentOrder,
): Promise<null> {
  const paid = settlePayout(payout, order, change.at);
  if (!paid) return null;
  await checkMayPay(change.context, payout);
  await savePaidPayout(change, paid);
  await markBatchLine(change, paid, 'paid');
  const { paidOn, paidBy } = order;
  change.audit('payout-paid', paid.memberId, { payoutId: paid.id, paidOn, paidBy });
  if (amountSettled(paid) > 0) await outcomes[paid.source.kind].paid(change, paid);
  await forgetAccountIfErased(change, paid);
  return null;
}

export const markPayoutPaid = (outcomes: PayoutOutcomes): Operation<'markPayoutPaid'> => ({
  access: 'money.manage',
  run: (context, { payoutId, ...order }) =>
    transact(context, async (change) =>
      pay(change, outcomes, await loadPayout(change, payoutId), order),
    ),
});

/** One that is refused does not stop the others. */
export const markPayoutsPaid = (outcomes: PayoutOutcomes): Operation<'markPayoutsPaid'> => ({
  access: 'money.manage',
  async run(context, { payouts, paidOn, reference: typed }) {
    const problems: (string | null)[] = [];
    for (const { payoutId, revision } of payouts) {
      const marking = transact(context, async (change) => {
        const payout = await loadPayout(change, payoutId);
        const reference = typed || payout.filed?.reference;
        if (!reference) throw invalidField('reference', 'Indique el número de la transferencia');
        return pay(change, outcomes, payout, { paidOn, paidBy: 'company', reference, revision });
      });
      problems.push(
        await marking.catch((error: unknown) => {
          if (error instanceof Refusal) return error.message;
          throw error;
        }),
      );
    }
    return problems;
  },
});
