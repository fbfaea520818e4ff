import { signUpOnReturning } from '@cobijo/domain/cover/sign-ups/progress';
import { acceptanceProblem, answered } from '@cobijo/domain/producers/proposals/proposal';
import type { Proposal } from '@cobijo/domain/producers/proposals/records';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { loadCaller, loadMember, updateMember } from '../../../core/stores/member-store';
import { transact, type Change } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { buyerIdOf, registerBuyer } from '../../people/auth/register';
import { enrolHolder } from '../../people/carers/add-holder';
import { moveToProducer } from '../change-producer';
import { saveLeadNote } from '../leads/save-lead-note';
import { deleteMailOf, loadOffered, servingSellerOf } from './proposal-store';

/** From here a producer follows the client's row, which takes over their note. */
async function markAccepted(change: Change, proposal: Proposal, memberId: string) {
  const { producerId, note } = proposal;
  const { producer } = await loadMember(change, memberId);
  if (note && producerId && producer?.id === producerId)
    saveLeadNote(change, producerId, memberId, note);
  deleteMailOf(change, proposal);
  change.set(collections.proposals, {
    ...answered(proposal, 'accepted', change.today),
    name: '',
    note: producerId ? '' : note,
    memberId,
  });
  change.audit('proposal-accepted', memberId, { proposalId: proposal.id });
}

/** For a member who is being made in this same change, so that a link opens one account at most. */
const takeWithNewMember = (token: string) => async (change: Change, memberId: string) => {
  const proposal = await loadOffered(change, token, memberId);
  if (proposal) await markAccepted(change, proposal, memberId);
};

/** An ordinary registration, with the details as the client left them and their own consent. */
export const registerByProposal: Operation<'registerByProposal'> = {
  access: 'anyone',
  async run(context, { token, ...input }) {
    await limitRate(context, 'publicCallsByAddress', context.address);
    // Asked first too, so that a dead link spends no captcha and makes no login.
    await transact(context, (change) => loadOffered(change, token, buyerIdOf(input)));
    return registerBuyer(context, input, takeWithNewMember(token));
  },
};

/** The client's child, or whoever else buys for them, becomes the carer of a new holder. */
export const addHolderByProposal: Operation<'addHolderByProposal'> = {
  access: 'customer',
  isPersonal: true,
  run: (context, { token, ...input }) => enrolHolder(context, input, takeWithNewMember(token)),
};

/** For an account that exists. A refusal leaves the proposal as it was, so its seller learns nothing. */
export const acceptProposal: Operation<'acceptProposal'> = {
  access: 'customer',
  async run(context, { token }) {
    await limitRate(context, 'publicCallsByAddress', context.address);
    return transact(context, async (change) => {
      const member = await loadCaller(change);
      const proposal = await loadOffered(change, token, member.id);
      if (!proposal) return null;
      const seller = await servingSellerOf(context, proposal);
      const { planId } = proposal;
      const terms = { planId, producerId: seller?.id ?? null };
      const problem = acceptanceProblem(member, terms, change.today);
      if (problem) throw new Refusal('conflict', problem);
      if (seller) await moveToProducer(change, member, seller, 'Aceptó su propuesta');
      const signUp = signUpOnReturning(member, change.today);
      await updateMember(change, member.id, {
        ...(signUp && { signUp }),
        choice: { planId, billing: 'monthly' },
        // They now want a plan of their own, which is a sale for the seller to follow.
        ...(member.cameToCare && { cameToCare: false }),
      });
      await markAccepted(change, proposal, member.id);
      return null;
    });
  },
};
