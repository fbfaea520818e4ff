import { noticeLoginOf } from '@cobijo/domain/people/members/care';
import { collections } from '@cobijo/domain/registry/collections';
import type { MailContent } from '@cobijo/domain/registry/mail/contents';
import { isOpenFor } from '@cobijo/domain/registry/mail/records';
import { queries } from '@cobijo/domain/registry/queries';
import { Refusal } from '@cobijo/domain/shared/refusal';
import {
  CHANNEL_NAMES,
  channelProblem,
  SENDABLE_NAMES,
  sendProblem,
  type Recipient,
  type Sendable,
} from '@cobijo/domain/support/sends/sends';
import { loadMember } from '../../../core/stores/member-store';
import { loadPriceList } from '../../../core/stores/price-list';
import { transact } from '../../../platform/change';
import { queueMail } from '../../../platform/mail/queue-mail';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { list, read } from '../../../platform/store';
import { authorOf, writeNote } from '../notes/write-note';

function mailFor(what: Sendable, { member: { id }, certificateMonth }: Recipient): MailContent {
  if (what === 'payment') return { template: 'payment-link', memberId: id };
  if (what === 'password') return { template: 'password-reset', uid: id };
  if (!certificateMonth) throw new Error('There is no certificate to send');
  return { template: 'certificate-ready', memberId: id, month: certificateMonth };
}

/**
 * Mails a link to the member's own address, or records that a WhatsApp text was opened. It takes no
 * address and gives nothing back, so staff never hold a link that opens the account.
 */
export const sendToMember: Operation<'sendToMember'> = {
  access: 'mail.manage',
  async run(context, { requestId, memberId, what, channel }) {
    const notePath = collections.notes.doc(requestId);
    if (await read(context, notePath)) return null;
    const [author, prices, [certificate]] = await Promise.all([
      authorOf(context),
      loadPriceList(context),
      list(context, queries.certificatesOf(memberId), 1),
    ]);
    await limitRate(context, 'sendsByUser', author.id);
    if (channel === 'email') await limitRate(context, 'mailedLinksByMember', `${memberId}:${what}`);
    return transact(context, async (change) => {
      if (await change.get(notePath)) return null;
      const member = await loadMember(change, memberId);
      const reader = noticeLoginOf(member);
      const flag = await change.get(collections.addressFlags.doc(reader.id));
      const recipient = {
        member,
        prices,
        certificateMonth: certificate?.month ?? null,
        isAddressFlagged: isOpenFor(flag, reader.email),
        hasRole: (await change.get(collections.roles.doc(memberId))) !== null,
      };
      const problem =
        sendProblem(what, recipient, change.today) ?? channelProblem(channel, recipient);
      if (problem) throw new Refusal('conflict', problem);
      if (channel === 'email')
        await queueMail(change, requestId, member.email, mailFor(what, recipient));
      const text = `${SENDABLE_NAMES[what]}. ${CHANNEL_NAMES[channel]}.`;
      writeNote(change, { id: requestId, memberId, kind: 'send', text, author });
      change.audit('link-sent', memberId, { what, channel });
      return null;
    });
  },
};
