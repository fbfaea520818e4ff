import { collections } from '@cobijo/domain/registry/collections';
import type { AddressFault, Mail } from '@cobijo/domain/registry/mail/records';
import {
  asRequeued,
  asUndelivered,
  isAddressFault,
  isNews,
} from '@cobijo/domain/registry/mail/undelivered';
import { withdrawPriceNotice } from '../../features/billing/prices/notice-delivery';
import { findUserByEmail } from '../../platform/auth/auth-users';
import { transact, type Change } from '../../platform/change';
import type { Context } from '../../platform/context';
import { addressMovedTo } from '../../platform/mail/redirect-mail';
import type { DeliveryReport } from '../../platform/mail/sendgrid-events';
import { read, stored } from '../../platform/store';

/** Read in the transaction, so that nothing is stored of someone who is being erased. */
async function ownerOf(change: Change, uid: string, address: string) {
  if ((await change.get(collections.members.doc(uid)))?.email === address) return 'member';
  const producer = await change.get(collections.producers.doc(uid));
  return producer?.email === address ? 'producer' : null;
}

/** Flags the account that has the address, and gives what becomes of the message. */
async function afterAddressFault(
  change: Change,
  mail: Mail,
  { cause, happenedAt }: { cause: AddressFault; happenedAt: number },
  uid: string | undefined,
): Promise<Mail> {
  const owner = uid && (await ownerOf(change, uid, mail.to));
  if (!uid || !owner) {
    const to = await addressMovedTo(change, mail);
    if (to) return { ...asRequeued(mail, change.at), to };
    // The company's own mailboxes have no account to flag, so staff find these among the failures.
    const ours = Object.values(change.context.settings.emails).map((each) => each.toLowerCase());
    return asUndelivered(mail, cause, ours.includes(mail.to) ? 'failed' : 'bounced');
  }
  const flag = await change.get(collections.addressFlags.doc(uid));
  const fixedAt = flag?.fixedAt;
  if (fixedAt && mail.sentAt && mail.sentAt < fixedAt && happenedAt <= Date.parse(fixedAt))
    return asRequeued(mail, change.at);
  if (!flag || fixedAt) {
    const since = change.at;
    change.set(collections.addressFlags, {
      ...stored(uid),
      owner,
      email: mail.to,
      cause,
      since,
      fixedAt: null,
    });
  }
  return asUndelivered(mail, cause, 'bounced');
}

/** Acts only through our own record of the message, which an erasure deletes. */
export async function applyReport(context: Context, report: DeliveryReport): Promise<void> {
  const { mailId, attempt, cause } = report;
  const path = collections.mail.doc(mailId);
  const known = await read(context, path);
  if (!known || !isNews(known, attempt, cause)) return;
  const login = await findUserByEmail(context, known.to);
  await transact(context, async (change) => {
    const mail = await change.get(path);
    if (!mail || !isNews(mail, attempt, cause)) return;
    change.movesTotals = true;
    change.set(
      collections.mail,
      isAddressFault(cause)
        ? await afterAddressFault(change, mail, { ...report, cause }, login?.uid)
        : asUndelivered(mail, cause, 'failed'),
    );
    if (!report.wasSeen) await withdrawPriceNotice(change, mail);
  });
}
