import type { Payout, PayoutAccount } from '@cobijo/domain/billing/payouts/records';
import {
  checkOwnAccount,
  checkRecordedAccount,
  isNewRefundAccount,
} from '@cobijo/domain/billing/payouts/refund-account';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { loadCaller } from '../../../core/stores/member-store';
import { loadPayout, setPayoutAccount } from '../../../core/stores/payout-store';
import { uidOf } from '../../../platform/access';
import { checkRecentSignIn } from '../../../platform/auth/recent-sign-in';
import { transact, type Change } from '../../../platform/change';
import { actorIdOf } from '../../../platform/context';
import { queueMail } from '../../../platform/mail/queue-mail';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';

/** The member hears of every change, whoever made it, since the account decides who gets their money. */
async function save(
  change: Change,
  { id: payoutId, memberId, revision }: Payout,
  member: Member | null,
  { note, ...account }: PayoutAccount & { note?: string },
): Promise<null> {
  await setPayoutAccount(change, payoutId, account, actorIdOf(change.context));
  change.audit('refund-account-set', memberId, { payoutId, ...(note && { note }) });
  if (!member) return null;
  const ending = account.cbu.slice(-4);
  const content = {
    template: 'refund-account-set',
    memberId: member.id,
    payoutId,
    ending,
  } as const;
  await queueMail(change, `${payoutId}-${revision}`, member.email, content);
  return null;
}

export const setRefundAccount: Operation<'setRefundAccount'> = {
  access: 'customer',
  async run(context, { payoutId, ...account }) {
    checkRecentSignIn(context);
    await limitRate(context, 'profileChangesByUser', uidOf(context));
    return transact(context, async (change) => {
      const member = await loadCaller(change);
      const payout = await change.get(collections.payouts.doc(payoutId));
      if (payout?.memberId !== member.id)
        throw new Refusal('not-found', 'No encontramos ese pago.');
      checkOwnAccount(member, account);
      return isNewRefundAccount(payout, account, 'member')
        ? save(change, payout, member, account)
        : null;
    });
  },
};

export const recordRefundAccount: Operation<'recordRefundAccount'> = {
  access: ['money.manage', 'requests.handle'],
  run(context, { payoutId, note, ...account }) {
    checkRecentSignIn(context);
    return transact(context, async (change) => {
      const payout = await loadPayout(change, payoutId);
      const member = payout.memberId
        ? await change.get(collections.members.doc(payout.memberId))
        : null;
      if (!isNewRefundAccount(payout, account, 'staff', !member)) return null;
      checkRecordedAccount(member, account);
      return save(change, payout, member, { ...account, note });
    });
  },
};
