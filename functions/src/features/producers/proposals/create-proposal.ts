import { entryAgeProblem } from '@cobijo/domain/catalogue/eligibility';
import { fullName } from '@cobijo/domain/people/members/records';
import { newLink } from '@cobijo/domain/producers/proposals/proposal';
import { collections } from '@cobijo/domain/registry/collections';
import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import { uidOf } from '../../../platform/access';
import { transact } from '../../../platform/change';
import { newLinkSecret } from '../../../platform/kept-links';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { stored } from '../../../platform/store';
import { SELLERS, sellerIdOf } from './proposal-store';

/** It looks up no member, so neither its answer nor its timing can tell who is one. */
export const createProposal: Operation<'createProposal'> = {
  access: SELLERS,
  async run(context, { requestId: proposalId, planId, note, ...client }) {
    const ageProblem = entryAgeProblem(planId, client.birthDate, context.today);
    if (ageProblem) throw invalidField('birthDate', ageProblem.message);
    await limitRate(context, 'proposalsByUser', uidOf(context));
    const producerId = await sellerIdOf(context);
    return transact(context, async (change) => {
      const made = await change.get(collections.proposals.doc(proposalId));
      if (made?.producerId === producerId) return { proposalId };
      if (made)
        throw new Refusal('conflict', 'Cierre el formulario y vuelva a cargar la propuesta.');
      change.create(collections.proposals, {
        ...stored(proposalId),
        ...newLink(newLinkSecret(), change.today),
        producerId,
        planId,
        createdAt: change.at,
        name: fullName(client),
        client,
        note,
        revision: 0,
        mailIds: [],
        memberId: null,
      });
      change.audit('proposal-created', null, { proposalId });
      return { proposalId };
    });
  },
};
