import type { Carer } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Mail } from '@cobijo/domain/registry/mail/records';
import { asRequeued } from '@cobijo/domain/registry/mail/undelivered';
import { queries } from '@cobijo/domain/registry/queries';
import type { Change } from '../change';

/** These speak of the address that they went to, so they make no sense at another. */
const ABOUT_THE_ADDRESS = ['email-changed', 'email-change-link', 'verify-address'];

const canFollowMember = ({ content }: Mail) => !ABOUT_THE_ADDRESS.includes(content.template);

/** Sends to a member's new address what did not reach the previous one. */
export async function redirectMail(change: Change, memberId: string, from: string, to: string) {
  change.delete(collections.addressFlags.doc(memberId));
  const { caresFor = [] } = (await change.get(collections.members.doc(memberId))) ?? {};
  const messages = await change.list(queries.mailOf(memberId));
  for (const holderId of caresFor) {
    const ofHolder = await change.list(queries.mailOf(holderId));
    messages.push(...ofHolder.filter(({ carerId }) => carerId === memberId));
  }
  for (const mail of messages) {
    if (mail.to !== from || mail.content.template === 'email-changed') continue;
    if (mail.undelivered) {
      if (canFollowMember(mail))
        change.set(collections.mail, { ...asRequeued(mail, change.at), to });
    } else if (
      ['retrying', 'failed'].includes(mail.status) ||
      (mail.requeued && mail.nextAttemptAt)
    )
      change.set(collections.mail, { ...mail, to });
  }
}

/** Sends to a new carer the notices that bounced at a former one, who was to act on them. */
export async function forwardToCarer(change: Change, memberId: string, { id, email }: Carer) {
  for (const mail of await change.list(queries.mailOf(memberId)))
    if (mail.undelivered && !mail.isCopy && mail.carerId && mail.carerId !== id)
      change.set(collections.mail, { ...asRequeued(mail, change.at), to: email, carerId: id });
}

/** The member's address now, if the message went to one that they have since left. */
export async function addressMovedTo(change: Change, mail: Mail): Promise<string | null> {
  if (!('memberId' in mail.content) || !canFollowMember(mail)) return null;
  const member = await change.get(collections.members.doc(mail.carerId ?? mail.content.memberId));
  if (!member || member.email === mail.to) return null;
  const wasTheirs = (await change.list(queries.mailOf(member.id))).some(
    ({ to, content }) => to === mail.to && content.template === 'email-changed',
  );
  return wasTheirs ? member.email : null;
}
