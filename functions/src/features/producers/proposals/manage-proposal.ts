import { entryAgeProblem } from '@cobijo/domain/catalogue/eligibility';
import { newLink } from '@cobijo/domain/producers/proposals/proposal';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { uidOf } from '../../../platform/access';
import { transact } from '../../../platform/change';
import { newLinkSecret } from '../../../platform/kept-links';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import {
  deleteProposal,
  findOwnProposal,
  loadOwnProposal,
  loadUnanswered,
  SELLERS,
} from './proposal-store';

/** The earlier link stops working, which also mends one that went to the wrong person. */
export const renewProposal: Operation<'renewProposal'> = {
  access: SELLERS,
  async run(context, { proposalId, revision }) {
    await limitRate(context, 'proposalsByUser', uidOf(context));
    return transact(context, async (change) => {
      const proposal = await loadUnanswered(change, proposalId);
      if (proposal.revision !== revision) return null;
      const ageProblem = entryAgeProblem(proposal.planId, proposal.client.birthDate, change.today);
      if (ageProblem) throw new Refusal('conflict', ageProblem.message);
      change.set(collections.proposals, {
        ...proposal,
        ...newLink(newLinkSecret(), change.today),
        revision: revision + 1,
      });
      change.audit('proposal-renewed', null, { proposalId });
      return null;
    });
  },
};

export const withdrawProposal: Operation<'withdrawProposal'> = {
  access: SELLERS,
  run: (context, { proposalId }) =>
    transact(context, async (change) => {
      const proposal = await findOwnProposal(change, proposalId);
      if (!proposal) return null;
      if (proposal.status === 'accepted')
        throw new Refusal('conflict', 'El cliente ya aceptó esta propuesta.');
      deleteProposal(change, proposal);
      change.audit('proposal-withdrawn', null, { proposalId });
      return null;
    }),
};

export const noteProposal: Operation<'noteProposal'> = {
  access: SELLERS,
  async run(context, { proposalId, note }) {
    await limitRate(context, 'notesByUser', uidOf(context));
    return transact(context, async (change) => {
      const proposal = await loadOwnProposal(change, proposalId);
      if (proposal.producerId && proposal.status === 'accepted')
        throw new Refusal('conflict', 'El cliente ya aceptó. Anótelo en «Registrados sin pagar».');
      change.set(collections.proposals, { ...proposal, note });
      return null;
    });
  },
};
