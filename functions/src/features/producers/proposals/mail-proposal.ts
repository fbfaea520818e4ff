import { isLive, MAILS_PER_PROPOSAL } from '@cobijo/domain/producers/proposals/proposal';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { uidOf } from '../../../platform/access';
import { transact, type Change } from '../../../platform/change';
import { mailIdOf, queueMail } from '../../../platform/mail/queue-mail';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { loadUnanswered, SELLERS } from './proposal-store';

/** Null when this request has been served. */
async function loadMailable(change: Change, proposalId: string, requestId: string) {
  const proposal = await loadUnanswered(change, proposalId);
  const { client, mailIds } = proposal;
  const purpose = `${proposalId}-${requestId}`;
  const mailId = mailIdOf('proposal', purpose, client.email);
  if (mailIds.includes(mailId)) return null;
  if (!client.email) throw new Refusal('conflict', 'Esta propuesta no tiene un correo.');
  if (!isLive(proposal, change.today))
    throw new Refusal('conflict', 'El enlace venció. Renuévelo antes de enviarlo.');
  if (mailIds.length >= MAILS_PER_PROPOSAL) {
    throw new Refusal(
      'conflict',
      `Una propuesta se envía por correo hasta ${MAILS_PER_PROPOSAL} veces. Use WhatsApp o el QR.`,
    );
  }
  return { proposal, purpose, mailId, to: client.email };
}

/** The address is a stranger's, so the sender, the address and the proposal each have a limit. */
export const mailProposal: Operation<'mailProposal'> = {
  access: SELLERS,
  async run(context, { proposalId, requestId }) {
    const checked = await transact(context, (change) =>
      loadMailable(change, proposalId, requestId),
    );
    if (!checked) return null;
    await limitRate(context, 'proposalMailsByUser', uidOf(context));
    await limitRate(context, 'proposalMailsByEmail', checked.to);
    return transact(context, async (change) => {
      const mailable = await loadMailable(change, proposalId, requestId);
      if (!mailable) return null;
      const { proposal, purpose, mailId, to } = mailable;
      const { revision, mailIds } = proposal;
      await queueMail(change, purpose, to, { template: 'proposal', proposalId, revision });
      change.set(collections.proposals, { ...proposal, mailIds: [...mailIds, mailId] });
      change.audit('proposal-mailed', null, { proposalId });
      return null;
    });
  },
};
