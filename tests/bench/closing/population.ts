import { Customer } from '@cobijo/dev/stage/customer';
import { insureRelative } from '@cobijo/dev/stage/family';
import type { Stage } from '@cobijo/dev/stage/stage';
import { collections } from '@cobijo/domain/registry/collections';
import { recordsIn } from '../../support/records';

const WRITES_PER_BATCH = 400;
const RETURNING_ONE_IN = 10;

async function mouldOf(stage: Stage, customer: Customer) {
  const member = await customer.member();
  const owned = await Promise.all(
    [collections.ledger, collections.journal].map(async (collection) =>
      (await recordsIn<{ id: string }>(stage, collection, { memberId: member.id })).map(
        (record) => ({ path: collection.path, record }),
      ),
    ),
  );
  return { member, owned: owned.flat() };
}

/** Both enter in January with a child and pay once. The second had an earlier policy. */
export async function makeMoulds(stage: Stage) {
  const returning = await Customer.covered(stage.on('2027-01-02'));
  const ending = { reason: 'renunciation', day: '2027-01-03', note: 'Lo pidió' };
  await stage.on('2027-01-03').call('system', 'endTerm', { memberId: returning.uid, ...ending });
  const usual = await Customer.covered(stage.on('2027-01-10'));
  await returning.declare();
  await returning.pay();
  for (const each of [usual, returning]) await insureRelative(each);
  return { usual: await mouldOf(stage, usual), returning: await mouldOf(stage, returning) };
}

/** Copies with cells of their own, and with their ledger and journal entries. */
export async function populate(
  { services: { db } }: Stage,
  moulds: Awaited<ReturnType<typeof makeMoulds>>,
  size: number,
) {
  let [batch, writes] = [db.batch(), 0];
  for (let number = 0; number < size; number++) {
    const { member, owned } = number % RETURNING_ONE_IN ? moulds.usual : moulds.returning;
    const mark = String((number * 7919) % 1_000_000).padStart(6, '0');
    const id = `member-${mark}-of-the-bench`;
    const copy = JSON.parse(JSON.stringify(member).replace(/"P-(\d{3})\d{6}"/g, `"P-$1${mark}"`));
    batch.set(db.doc(collections.members.doc(id)), {
      ...copy,
      id,
      lastName: `Muñoz ${mark}`,
      cuil: `2799${mark}7`,
      ledgerIds: member.ledgerIds.map((each) => `${each}-${mark}`),
    });
    for (const { path, record } of owned) {
      const ownId = `${record.id}-${mark}`;
      batch.set(db.doc(`${path}/${ownId}`), { ...record, id: ownId, memberId: id });
    }
    if ((writes += 1 + owned.length) < WRITES_PER_BATCH) continue;
    await batch.commit();
    [batch, writes] = [db.batch(), 0];
  }
  await batch.commit();
}
