import type { proposalJobTexts } from '@cobijo/domain/producers/proposals/jobs';
import type { Proposal } from '@cobijo/domain/producers/proposals/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { dayDue } from '@cobijo/domain/shared/storage/due-mark';
import { transact } from '../../../platform/change';
import { markIn, type Jobs } from '../../../platform/jobs/job';
import { deleteProposal } from './proposal-store';

export const proposalJobs: Jobs<typeof proposalJobTexts> = {
  proposals: (runner) =>
    runner.drain<Proposal>({
      due: (context) => queries.proposalsToDelete(markIn(context)),
      fields: ['deleteDue'],
      process: (context, { id }) =>
        transact(context, async (change) => {
          const proposal = await change.get(collections.proposals.doc(id));
          // It may have been renewed since the page was read.
          if (proposal && dayDue(proposal.deleteDue) <= change.today)
            deleteProposal(change, proposal);
        }),
      postpone: (context, { id }) =>
        context.db.doc(collections.proposals.doc(id)).update({ deleteDue: markIn(context) }),
    }),
};
