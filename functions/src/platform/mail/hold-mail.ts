import { collections } from '@cobijo/domain/registry/collections';
import { accountOf } from '@cobijo/domain/registry/mail/contents';
import { isOpenFor, type Mail } from '@cobijo/domain/registry/mail/records';
import { asUndelivered } from '@cobijo/domain/registry/mail/undelivered';
import { transact } from '../change';
import type { Context } from '../context';
import { read } from '../store';

/** Keeps a message back while its address is flagged, since SendGrid would take it and drop it. */
export async function holdIfFlagged(
  context: Context,
  { id, to, content, carerId }: Mail,
): Promise<boolean> {
  const accountId = carerId ?? accountOf(content);
  const path = accountId && collections.addressFlags.doc(accountId);
  if (!path || !isOpenFor(await read(context, path), to)) return false;
  // Asked again under a lock, or a fix made this instant would miss the message.
  return transact(context, async (change) => {
    const [flag, mail] = [await change.get(path), await change.get(collections.mail.doc(id))];
    if (!flag || !mail || !isOpenFor(flag, mail.to)) return false;
    change.set(collections.mail, asUndelivered(mail, flag.cause, 'bounced'));
    return true;
  });
}
