import { chunksOf } from '@cobijo/domain/billing/bank-statements/chunks';
import type { ProducerContact } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import { findProducer } from '../../core/stores/find-producer';
import { transact, type Change } from '../../platform/change';
import type { Context } from '../../platform/context';
import type { Operation } from '../../platform/operation';
import { toQuery } from '../../platform/store';
import { moveToProducer } from './change-producer';
import { moveProposals } from './move-proposals';
import { aboutProducer, loadProducer, saveProducer } from './producer-store';

export const CLIENTS_PER_CALL = 100;
const CLIENTS_PER_TRANSACTION = 20;

interface Move {
  producerId: string;
  to: ProducerContact | null;
  note: string;
}

const clientsOf = ({ db }: Context, producerId: string) =>
  toQuery(db, queries.members({ producerId }));

const countClients = async (context: Context, producerId: string) =>
  (await clientsOf(context, producerId).count().get()).data().count;

/** Leaves the move on record, so that any admin can see it and finish it. */
async function begin(change: Change, { producerId, to, note }: Move, total: number) {
  const producer = await loadProducer(change, producerId);
  const [toDni, toName] = [to?.dni ?? '', to?.name ?? null];
  if (total === 0 || producer.move?.toDni === toDni) return;
  if (to && (await loadProducer(change, to.id)).move) {
    throw new Refusal('conflict', `${to.name} tiene un traspaso sin terminar. Termínelo primero.`);
  }
  saveProducer(change, { ...producer, move: { toDni, toName, total, note } });
  change.audit('portfolio-move-begun', null, {
    ...aboutProducer(producer),
    producer: toName,
    enrolled: total,
    note,
  });
}

async function moveClients(change: Change, { producerId, to, note }: Move, memberIds: string[]) {
  const paths = memberIds.map((id) => collections.members.doc(id));
  await change.prefetch(paths);
  for (const path of paths) {
    const member = await change.get(path);
    // Another call may have moved them since the page was read.
    if (member?.producer?.id === producerId) await moveToProducer(change, member, to, note);
  }
}

async function finish(change: Change, { producerId }: Move) {
  const producer = await loadProducer(change, producerId);
  if (!producer.move) return;
  saveProducer(change, { ...producer, move: null });
  change.audit('portfolio-moved', null, {
    ...aboutProducer(producer),
    producer: producer.move.toName,
  });
}

/** Whoever has moved leaves the query, so there is no cursor and an interruption loses nothing. */
export const movePortfolio: Operation<'movePortfolio'> = {
  access: 'producers.manage',
  async run(context, { producerId, producerDni, note }) {
    const move = { producerId, to: await findProducer(context, producerDni), note };
    if (move.to?.id === producerId)
      throw invalidField('producerDni', 'Elija a un productor distinto del actual.');
    const total = await countClients(context, producerId);
    await transact(context, (change) => begin(change, move, total));
    await moveProposals(context, producerId, move.to?.id ?? null);

    const { docs } = await clientsOf(context, producerId).select().limit(CLIENTS_PER_CALL).get();
    const memberIds = docs.map(({ id }) => id);
    for (const some of chunksOf(memberIds, CLIENTS_PER_TRANSACTION))
      await transact(context, (change) => moveClients(change, move, some));

    const remaining = await countClients(context, producerId);
    if (remaining === 0) await transact(context, (change) => finish(change, move));
    return { remaining };
  },
};
