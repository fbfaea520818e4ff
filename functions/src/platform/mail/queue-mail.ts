import { noticeReadersOf } from '@cobijo/domain/people/members/care';
import { collections } from '@cobijo/domain/registry/collections';
import { noticedHolderOf, type MailContent } from '@cobijo/domain/registry/mail/contents';
import type { Mail } from '@cobijo/domain/registry/mail/records';
import { asRequeued } from '@cobijo/domain/registry/mail/undelivered';
import type { Change } from '../change';
import { sha256 } from '../random';
import { stored } from '../store';

const plainAddress = (address: string) => address.trim().toLowerCase();

export const mailIdOf = (template: MailContent['template'], purpose: string, address: string) =>
  `${template}-${purpose}-${sha256(plainAddress(address)).slice(0, 12)}`;

type Envelope = Pick<Mail, 'id' | 'to' | 'carerId' | 'isCopy'>;

/**
 * A notice to a holder goes to each of its readers. The first has the id of the address that was
 * given, even an empty one, so that `mailIdOf` finds it whoever reads it.
 */
function envelopesOf(change: Change, purpose: string, address: string, content: MailContent) {
  const idFor = (to: string) => mailIdOf(content.template, purpose, to);
  const holderId = noticedHolderOf(content);
  const holder = holderId ? change.known(collections.members.doc(holderId)) : null;
  const [first = { to: address }, ...others] =
    holder?.email === address ? noticeReadersOf(holder) : [];
  const envelopes: Envelope[] = [
    { ...first, id: idFor(address) },
    ...others.map((reader) => ({ ...reader, id: idFor(reader.to), isCopy: true as const })),
  ];
  return envelopes.map((envelope) => ({ ...envelope, to: plainAddress(envelope.to) }));
}

async function loadEnvelopes(...mail: Parameters<typeof envelopesOf>) {
  const [change, , , content] = mail;
  const holderId = noticedHolderOf(content);
  if (holderId) await change.get(collections.members.doc(holderId));
  return envelopesOf(...mail);
}

function post(change: Change, envelope: Envelope, content: MailContent): void {
  change.create(collections.mail, {
    ...stored(envelope.id),
    ...envelope,
    content,
    status: 'queued',
    queuedAt: change.at,
    attempts: 0,
    nextAttemptAt: change.at,
    leasedUntil: null,
    sentAt: null,
    lastError: null,
  });
}

/**
 * For a purpose that this same transaction creates, which saves asking whether it was queued. The
 * change must have loaded the member.
 */
export function queueFirstMail(
  change: Change,
  purpose: string,
  address: string,
  content: MailContent,
): void {
  for (const envelope of envelopesOf(change, purpose, address, content))
    post(change, envelope, content);
}

/**
 * Puts an e-mail in the outbox, in the same transaction as what it tells of. One purpose reaches
 * one address once, however often it is queued and however the address is cased. A notice to
 * `member.email` reaches their carer too.
 */
export async function queueMail(
  change: Change,
  purpose: string,
  address: string,
  content: MailContent,
): Promise<void> {
  for (const envelope of await loadEnvelopes(change, purpose, address, content))
    if (!(await change.get(collections.mail.doc(envelope.id)))) post(change, envelope, content);
}

/** It has not arrived, and whoever it was addressed to no longer reads the holder's notices. */
const hasMissedReader = (mail: Mail, { to }: Envelope) =>
  mail.to !== to && !['sent', 'skipped'].includes(mail.status);

/**
 * Sends again, to whoever reads it today, an e-mail that is over with one of these statuses, or that
 * never reached its former reader.
 */
export async function requeueMail(
  change: Change,
  purpose: string,
  address: string,
  content: MailContent,
  statuses: readonly Mail['status'][],
): Promise<void> {
  for (const envelope of await loadEnvelopes(change, purpose, address, content)) {
    const mail = await change.get(collections.mail.doc(envelope.id));
    if (!mail || !(statuses.includes(mail.status) || hasMissedReader(mail, envelope))) {
      // A copy goes again only along with the notice, which may be waiting for its address.
      if (envelope.isCopy) continue;
      return;
    }
    const { carerId, isCopy, ...unaddressed } = asRequeued(mail, change.at);
    change.set(collections.mail, { ...unaddressed, ...envelope, content });
  }
}

/** For an e-mail that was dropped because it had stopped being true, and is true again. */
export const requeueSkippedMail: typeof queueMail = (...mail) => requeueMail(...mail, ['skipped']);
