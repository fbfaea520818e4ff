import { Customer } from '@cobijo/dev/stage/customer';
import { addProducer } from '@cobijo/dev/stage/staff';
import type { Stage } from '@cobijo/dev/stage/stage';
import { collections } from '@cobijo/domain/registry/collections';
import { MAX_RECORDS_AT_ONCE } from '@cobijo/domain/registry/exports/limits';

/** The fewest clients whose export is a job. */
export const CLIENTS = MAX_RECORDS_AT_ONCE + 1;

/** A producer with one real client, and copies of that client's row under other names. */
export async function addLargePortfolio(stage: Stage) {
  const producer = await addProducer(stage);
  const client = await Customer.register(stage, { producerDni: producer.dni, lastName: 'Borrada' });
  const insured = collections.insured(producer.uid);
  const row = { ...(await stage.get(insured.doc(client.uid))), searchKeys: [], searchWords: {} };
  const { db } = stage.services;
  const [adding, removing] = [db.batch(), db.batch()];
  for (let number = 1; number < CLIENTS; number++) {
    const id = `copy-${String(number).padStart(4, '0')}`;
    const name = `Cliente ${String((number * 7919) % 10_000).padStart(4, '0')}`;
    adding.set(db.doc(insured.doc(id)), { ...row, id, name, email: '' });
    removing.delete(db.doc(insured.doc(id)));
  }
  await adding.commit();
  return { producer, client, removeCopies: () => removing.commit() };
}
