import { collections } from '@cobijo/domain/registry/collections';
import { asRequeued } from '@cobijo/domain/registry/mail/undelivered';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { queries } from '@cobijo/domain/registry/queries';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { updateMember } from '../../core/stores/member-store';
import { roleOf } from '../../platform/access';
import { findUser } from '../../platform/auth/auth-users';
import { alignLogin, moveLogin } from '../../platform/auth/move-login';
import { transact, type Change } from '../../platform/change';
import type { Context } from '../../platform/context';
import { queueMail } from '../../platform/mail/queue-mail';
import type { Operation } from '../../platform/operation';
import { newId } from '../../platform/random';
import { sessionEndNow } from '../../platform/sessions';
import { read, toQuery } from '../../platform/store';
import { aboutProducer, loadProducer, saveProducer, setAccess } from './producer-store';

const CLIENTS_AT_ONCE = 100;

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

/** Each client holds a copy of the address, to show and to write to. */
async function updateClients(context: Context, producerId: string): Promise<void> {
  const { docs } = await toQuery(context.db, queries.insuredOf(producerId)).select().get();
  const paths = docs.map(({ id }) => collections.members.doc(id));
  for (let start = 0; start < paths.length; start += CLIENTS_AT_ONCE) {
    const page = paths.slice(start, start + CLIENTS_AT_ONCE);
    await transact(context, async (change) => {
      const { email } = await loadProducer(change, producerId);
      await change.prefetch(page);
      for (const path of page) {
        const member = await change.get(path);
        if (member?.producer?.id === producerId && member.producer.email !== email)
          await updateMember(change, member.id, { producer: { ...member.producer, email } });
      }
    });
  }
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
