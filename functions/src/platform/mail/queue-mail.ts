import { collections } from '@cobijo/domain/registry/collections';
import type { MailContent } from '@cobijo/domain/registry/mail/contents';
import type { Change } from '../change';
import { sha256 } from '../random';
import { stored } from '../store';

const plainAddress = (address: string) => address.trim().toLowerCase();

export const mailIdOf = (template: MailContent['template'], purpose: string, address: string) =>
  `${template}-${purpose}-${sha256(plainAddress(address)).slice(0, 12)}`;

/** For a purpose that this same transaction creates, which saves asking whether it was queued. */
export function queueFirstMail(
  change: Change,
  purpose: string,
  address: string,
  content: MailContent,
): void {
  const to = plainAddress(address);
  const id = mailIdOf(content.template, purpose, to);
  change.create(collections.mail, {
    ...stored(id),
    to,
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
 * Puts an e-mail in the outbox, in the same transaction as what it tells of. One purpose reaches
 * one address once, however often it is queued and however the address is cased.
 */
export async function queueMail(
  change: Change,
  purpose: string,
  address: string,
  content: MailContent,
): Promise<void> {
  const queued = await change.get(
    collections.mail.doc(mailIdOf(content.template, purpose, address)),
  );
  if (!queued) queueFirstMail(change, purpose, address, content);
}

/** For an e-mail that was dropped because it had stopped being true, and is true again. */
export async function requeueSkippedMail(
  change: Change,
  purpose: string,
  address: string,
  content: MailContent,
): Promise<void> {
  const mail = await change.get(collections.mail.doc(mailIdOf(content.template, purpose, address)));
  if (mail?.status === 'skipped')
    change.set(collections.mail, {
      ...mail,
      content,
      status: 'queued',
      attempts: 0,
      nextAttemptAt: change.at,
    });
}
