import { collections } from '@cobijo/domain/registry/collections';
import { asRequeued } from '@cobijo/domain/registry/mail/undelivered';
import { queries } from '@cobijo/domain/registry/queries';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { uidOf } from '../../platform/access';
import { transact } from '../../platform/change';
import type { Context } from '../../platform/context';
import { describeError, logFailure } from '../../platform/log';
import type { Operation } from '../../platform/operation';
import { limitRate } from '../../platform/rate-limit';
import { read } from '../../platform/store';

/** Has SendGrid write to an address again. Only staff are told why it could not. */
export async function unblockAddress(
  context: Context,
  address: string,
  reader: 'staff' | 'member',
) {
  const { liftSuppressions } = await import('../../platform/mail/sendgrid');
  await liftSuppressions(context, address).catch((error: unknown) => {
    logFailure('mail-suppression', error);
    const cause = error instanceof Error ? error.message : describeError(error);
    throw new Refusal(
      'unavailable',
      reader === 'staff'
        ? `No pudimos reactivar la dirección. ${cause}`
        : `No pudimos reactivar su correo por un problema nuestro. Inténtelo más tarde o escríbanos a ${context.settings.emails.support}.`,
    );
  });
}

/** SendGrid goes first: with its suppression in place, all that we sent again would be dropped. */
async function restore(context: Context, accountId: string, reader: 'staff' | 'member') {
  const path = collections.addressFlags.doc(accountId);
  const known = await read(context, path);
  if (!known || known.fixedAt) return null;
  await unblockAddress(context, known.email, reader);
  return transact(context, async (change) => {
    const flag = await change.get(path);
    if (flag?.email !== known.email || flag.fixedAt) return null;
    change.set(collections.addressFlags, { ...flag, fixedAt: change.at });
    change.audit('address-restored', flag.owner === 'member' ? accountId : null, { accountId });
    for (const mail of await change.list(queries.bouncedMailTo(flag.email)))
      change.set(collections.mail, asRequeued(mail, change.at));
    return null;
  });
}

export const restoreAddress: Operation<'restoreAddress'> = {
  access: 'mail.manage',
  run: (context, { accountId }) => restore(context, accountId, 'staff'),
};

export const restoreOwnAddress: Operation<'restoreOwnAddress'> = {
  access: 'customer',
  isPersonal: true,
  async run(context) {
    // Each try at a dead address is another bounce, which harms the sender's reputation.
    await limitRate(context, 'addressRestoresByUser', uidOf(context));
    return restore(context, uidOf(context), 'member');
  },
};
