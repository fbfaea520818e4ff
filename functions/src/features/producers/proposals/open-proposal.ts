import { answered, isLive, isUnanswered } from '@cobijo/domain/producers/proposals/proposal';
import { collections } from '@cobijo/domain/registry/collections';
import { roleOf } from '../../../platform/access';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { deleteMailOf, proposalOfLink, servingSellerOf } from './proposal-store';

/** A seller who tries their own link has not shown it to the client. */
const mayBeTheClient = async (context: Context) =>
  typeof context.caller === 'string' || (await roleOf(context, context.caller.uid)) === 'customer';

export const openProposal: Operation<'openProposal'> = {
  access: 'anyone',
  async run(context, { token }) {
    await limitRate(context, 'publicCallsByAddress', context.address);
    return transact(context, async (change) => {
      const proposal = await proposalOfLink(change, token);
      if (!proposal?.client || !isLive(proposal, change.today)) return null;
      if (proposal.status === 'sent' && (await mayBeTheClient(context)))
        change.set(collections.proposals, { ...proposal, status: 'opened', since: change.today });
      const { client, planId, validThrough } = proposal;
      const seller = await servingSellerOf(context, proposal);
      const producer = seller && { dni: seller.dni, name: seller.name };
      return { client, planId, validThrough, producer };
    });
  },
};

/** The same answer for any link. One that expired while its page was open still deletes. */
export const declineProposal: Operation<'declineProposal'> = {
  access: 'anyone',
  async run(context, { token }) {
    await limitRate(context, 'publicCallsByAddress', context.address);
    return transact(context, async (change) => {
      const proposal = await proposalOfLink(change, token);
      if (!proposal || !isUnanswered(proposal)) return null;
      deleteMailOf(change, proposal);
      change.set(collections.proposals, {
        ...answered(proposal, 'declined', change.today),
        note: '',
      });
      change.audit('proposal-declined', null, { proposalId: proposal.id });
      return null;
    });
  },
};
