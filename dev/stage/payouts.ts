import { randomUUID } from 'node:crypto';
import type { Payout, UndoCause } from '@cobijo/domain/billing/payouts/records';
import { fullName } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Caller } from '@cobijo/functions/platform/context';
import { SAMPLE_CBU } from './claims';
import type { Customer } from './customer';
import type { Stage } from './stage';

export const justSignedIn = ({ uid }: { uid: string }) => ({ uid, signedInAt: Date.now() / 1000 });

/** A member gives an account of their own for a refund. */
export async function giveRefundAccount(customer: Customer, payoutId: string, cbu = SAMPLE_CBU) {
  const member = await customer.member();
  const account = { holderName: fullName(member), taxId: member.cuil, cbu };
  return customer.stage.call(justSignedIn(customer), 'setRefundAccount', { payoutId, ...account });
}

export const fileBatch = (
  stage: Stage,
  payouts: Pick<Payout, 'id'>[],
  treasurer: Caller = 'system',
) =>
  stage.call(treasurer, 'createPayoutBatch', {
    requestId: randomUUID(),
    payouts: payouts.map(({ id }) => ({ payoutId: id })),
  });

export async function undoPayment(
  stage: Stage,
  payoutId: string,
  cause: UndoCause,
  treasurer: Caller = 'system',
) {
  const { revision } = await stage.get(collections.payouts.doc(payoutId));
  return stage.call(treasurer, 'undoPayoutPayment', { payoutId, revision, cause });
}
