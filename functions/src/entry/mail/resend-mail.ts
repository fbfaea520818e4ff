import { collections } from '@cobijo/domain/registry/collections';
import { asRequeued, isAddressFault } from '@cobijo/domain/registry/mail/undelivered';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { transact } from '../../platform/change';
import type { Operation } from '../../platform/operation';
import { read } from '../../platform/store';
import { unblockAddress } from './restore-address';
import { attemptDelivery } from './deliver-mail';
import { isBeingSent, withLease } from '../../platform/mail/outbox';

/** Tries a failing message at once. One that has gone meanwhile is not sent again. */
export const resendMail: Operation<'resendMail'> = {
  access: 'mail.manage',
  async run(context, { mailId }) {
    const known = await read(context, collections.mail.doc(mailId));
    if (known?.status === 'failed' && isAddressFault(known.undelivered))
      await unblockAddress(context, known.to, 'staff');
    const mail = await transact(context, async (change) => {
      const found = await change.get(collections.mail.doc(mailId));
      if (!found) throw new Refusal('not-found', 'No encontramos ese correo.');
      if (found.status === 'sent' || found.status === 'skipped') return found;
      if (isBeingSent(found, change.at))
        throw new Refusal('conflict', 'Ese correo se está enviando en este momento.');
      const { content } = found;
      change.audit('mail-resent', 'memberId' in content ? content.memberId : null, { mailId });
      const leased = withLease(
        found.undelivered ? { ...asRequeued(found, change.at), status: 'retrying' } : found,
        change.at,
      );
      change.set(collections.mail, leased);
      return leased;
    });
    const { status } = mail.leasedUntil ? await attemptDelivery(context, mail) : mail;
    return { status };
  },
};
