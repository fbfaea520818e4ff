import { collections } from '@cobijo/domain/registry/collections';
import { asRequeued } from '@cobijo/domain/registry/mail/undelivered';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { queries } from '@cobijo/domain/registry/queries';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { roleOf } from '../../platform/access';
import { findUser } from '../../platform/auth/auth-users';
import { alignLogin, moveLogin } from '../../platform/auth/move-login';
import { transact, type Change } from '../../platform/change';
import { queueMail } from '../../platform/mail/queue-mail';
import type { Operation } from '../../platform/operation';
import { newId } from '../../platform/random';
import { sessionEndNow } from '../../platform/sessions';
import { read } from '../../platform/store';
import { aboutProducer, loadProducer, saveProducer, setAccess } from './producer-store';
import { updateClients } from './update-clients';

async function moveRecord(change: Change, input: OperationInput<'changeProducerEmail'>) {
  const { producerId, email, note } = input;
  const producer = await loadProducer(change, producerId);
  if (producer.email === email) return;
  const missed = await change.list(queries.bouncedMailTo(producer.email));
  saveProducer(change, { ...producer, email });
  // The portal opens again once they confirm the new address.
  setAccess(change, producerId, false);
  change.set(collections.sessionEnds, sessionEndNow(producerId, 'email'));
  change.delete(collections.addressFlags.doc(producerId));
  const previousEmail = producer.email;
  change.audit('producer-email-changed', null, {
    ...aboutProducer(producer),
    previousEmail,
    email,
    note,
  });
  // Anything else names a client, and the new address is not yet known to be theirs.
  for (const mail of missed.filter(({ content }) => content.template === 'producer-reviewed'))
    change.set(collections.mail, { ...asRequeued(mail, change.at), to: email });
  await queueMail(change, newId(), email, { template: 'producer-address', producerId });
}

/** Auth goes first, since it keeps addresses unique. A repeat finishes a call that was cut short. */
export const changeProducerEmail: Operation<'changeProducerEmail'> = {
  access: 'producers.manage',
  async run(context, input) {
    const { producerId, email } = input;
    const path = collections.producers.doc(producerId);
    const [producer, login] = await Promise.all([
      read(context, path),
      findUser(context, producerId),
    ]);
    if (!producer || !login) throw new Refusal('not-found', 'No encontramos a ese productor.');
    // Whoever gets the address can reset the password, and would get the role with it.
    if (!['producer', 'inactive-producer'].includes(await roleOf(context, producerId)))
      throw new Refusal('forbidden', 'Esa cuenta ya no es de un productor.');
    try {
      if (producer.email !== email) {
        await moveLogin(context, producerId, { email, isVerified: false });
        await transact(context, (change) => moveRecord(change, input));
      }
    } finally {
      await alignLogin(context, login, (await read(context, path))?.email);
    }
    await updateClients(context, producerId);
    return null;
  },
};
