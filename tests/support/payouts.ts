import { Customer } from '@cobijo/dev/stage/customer';
import { giveRefundAccount } from '@cobijo/dev/stage/payouts';
import type { Stage } from '@cobijo/dev/stage/stage';
import { balancesAfter } from '@cobijo/domain/billing/journal/totals';
import type { Payout } from '@cobijo/domain/billing/payouts/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Caller } from '@cobijo/functions/platform/context';
import { verifyBooks } from '@cobijo/functions/verify/verify-books';
import { recordsIn } from './records';
import { lettersTo, refundOf } from './requests';

export const payoutsOf = (stage: Stage, { uid }: { uid: string }): Promise<Payout[]> =>
  recordsIn(stage, collections.payouts, { memberId: uid });

export const readPayout = (stage: Stage, id: string) => stage.get(collections.payouts.doc(id));

/** Someone who paid by transfer, left, and has given an account for their refund. */
export async function owedRefund(stage: Stage, kind: 'withdrawal' | 'cancellation' = 'withdrawal') {
  const customer = await Customer.covered(
    stage,
    {},
    { billing: kind === 'withdrawal' ? 'monthly' : 'annual' },
  );
  await customer.call('makeRequest', { kind });
  const id = (await refundOf(stage, customer)).payoutId!;
  await giveRefundAccount(customer, id);
  return { customer, id, amount: (await readPayout(stage, id)).amount };
}

export const markPaid = (stage: Stage, payoutId: string, more = {}, treasurer: Caller = 'system') =>
  stage.call(treasurer, 'markPayoutPaid', {
    payoutId,
    paidOn: stage.today,
    reference: '7001',
    ...more,
  });

export const refundSubjects = async (stage: Stage, { email }: { email: string }) =>
  (await lettersTo(stage, email, /^refund-/)).map(({ subject }) => subject);

export const findingsIn = async (stage: Stage) =>
  (await verifyBooks(stage.context('system'))).findings;

export const balancesIn = async (stage: Stage) =>
  balancesAfter(await recordsIn(stage, collections.accountTotals), '2099-12');
