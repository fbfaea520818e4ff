import { isLive, isUnanswered } from '@cobijo/domain/producers/proposals/proposal';
import type { Proposal } from '@cobijo/domain/producers/proposals/records';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { contactOf } from '../../../core/stores/find-producer';
import { roleOf, uidOf } from '../../../platform/access';
import type { Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { recordOfKeptLink } from '../../../platform/kept-links';
import { read } from '../../../platform/store';

export const SELLERS = { producerOr: 'proposals.manage' } as const;

/** Null for staff, whose proposals are the company's. */
export const sellerIdOf = async (context: Context) =>
  (await roleOf(context, uidOf(context))) === 'producer' ? uidOf(context) : null;

/** Null for another seller's too. */
export async function findOwnProposal(change: Change, proposalId: string) {
  const proposal = await change.get(collections.proposals.doc(proposalId));
  return proposal?.producerId === (await sellerIdOf(change.context)) ? proposal : null;
}

export async function loadOwnProposal(change: Change, proposalId: string) {
  const proposal = await findOwnProposal(change, proposalId);
  if (!proposal) throw new Refusal('not-found', 'No encontramos esa propuesta.');
  return proposal;
}

export async function loadUnanswered(change: Change, proposalId: string) {
  const proposal = await loadOwnProposal(change, proposalId);
  if (!isUnanswered(proposal))
    throw new Refusal('conflict', 'El cliente ya respondió esta propuesta.');
  return proposal;
}

export const proposalOfLink = (change: Change, token: string) =>
  recordOfKeptLink(change, collections.proposals, token);

/** The proposal that a link lets this account accept, or null if the account already has. */
export async function loadOffered(change: Change, token: string, memberId: string) {
  const proposal = await proposalOfLink(change, token);
  if (proposal?.memberId === memberId) return null;
  if (proposal && isLive(proposal, change.today)) return proposal;
  throw new Refusal(
    'not-found',
    'El enlace de esta propuesta ya no sirve. Pida otro a quien se la envió.',
  );
}

/** A suspended producer's proposal still sells, like their links, and assigns them nobody. */
export async function servingSellerOf(context: Context, { producerId }: Proposal) {
  const producer = producerId && (await read(context, collections.producers.doc(producerId)));
  return producer && producer.status === 'approved' ? contactOf(producer) : null;
}

export function deleteMailOf(change: Change, { mailIds }: Proposal): void {
  for (const id of mailIds) change.delete(collections.mail.doc(id));
}

export function deleteProposal(change: Change, proposal: Proposal): void {
  deleteMailOf(change, proposal);
  change.delete(collections.proposals.doc(proposal.id));
}
