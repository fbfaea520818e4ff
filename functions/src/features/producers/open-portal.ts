import { collections } from '@cobijo/domain/registry/collections';
import { findUser } from '../../platform/auth/auth-users';
import { queueMail } from '../../platform/mail/queue-mail';
import { uidOf } from '../../platform/access';
import { transact } from '../../platform/change';
import type { Context } from '../../platform/context';
import type { Operation } from '../../platform/operation';
import { newId } from '../../platform/random';
import { limitRate } from '../../platform/rate-limit';
import { read } from '../../platform/store';
import { aboutProducer, loadProducer, setAccess } from './producer-store';

/** Anyone can sign up under an agent's address and wait for the approval, so access also needs this. */
export async function ownsAddress(context: Context, uid: string): Promise<boolean> {
  const [login, producer] = await Promise.all([
    findUser(context, uid),
    read(context, collections.producers.doc(uid)),
  ]);
  // A login can move itself to another address, and verify that one.
  return login?.emailVerified === true && login.email === producer?.email;
}

/** Lets in a producer who confirmed their e-mail only after being approved. */
export const openPortal: Operation<'openPortal'> = {
  // Once it has worked the caller's role is another, and a repeat must not be refused.
  access: 'anyone',
  async run(context) {
    const uid = uidOf(context);
    const isAddressVerified = await ownsAddress(context, uid);
    await transact(context, async (change) => {
      const producer = await loadProducer(change, uid);
      if (!isAddressVerified || producer.status !== 'approved') return;
      if ((await change.get(collections.roles.doc(uid)))?.role !== 'inactive-producer') return;
      setAccess(change, uid, true);
      change.audit('producer-admitted', null, aboutProducer(producer));
    });
    return { isAddressVerified };
  },
};

export const resendProducerVerification: Operation<'resendProducerVerification'> = {
  access: 'inactive-producer',
  async run(context) {
    const uid = uidOf(context);
    await limitRate(context, 'verificationsByUser', uid);
    await transact(context, async (change) => {
      const { email } = await loadProducer(change, uid);
      await queueMail(change, newId(), email, { template: 'producer-address', producerId: uid });
    });
    return null;
  },
};
