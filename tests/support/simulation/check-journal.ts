import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { collections } from '@cobijo/domain/registry/collections';
import { recordsIn } from '../records';
import { handedInBy } from './producer-steps';
import type { World } from './world';

const sum = (amounts: number[]) => amounts.reduce((total, each) => total + each, 0);
const byId = <Doc extends { id: string }>(records: Doc[]) =>
  records.sort((a, b) => a.id.localeCompare(b.id));

/** All that a month's figures and files are made from. */
export async function readMonth({ sandbox: { stage } }: World, month: string) {
  const [entries, shards, producers, closed] = await Promise.all([
    recordsIn(stage, collections.journal, { month }),
    recordsIn(stage, collections.monthTotals, { month }),
    recordsIn(stage, collections.producerTotals, { month }),
    stage.get(collections.closedMonths.doc(month)),
  ]);
  strictEqual(closed.totals.entries, entries.length, `${month} has entries that it did not freeze`);
  return [byId(entries), byId(shards), byId(producers), closed.totals];
}

async function checkClosedMonths(world: World): Promise<void> {
  for (const [month, frozen] of world.model.closedMonths)
    deepStrictEqual(await readMonth(world, month), frozen, `The closed month ${month} changed`);
}

/** Once all news has arrived: the journal's cash against what the world itself has counted. */
export async function checkJournal(world: World): Promise<void> {
  const { model, sandbox } = world;
  const entries = await recordsIn(sandbox.stage, collections.journal);
  const cashIn = (name: string, some = entries) =>
    sum(
      some.flatMap(({ lines }) => lines).map((line) => (line.account === name ? line.amount : 0)),
    );
  const amounts = (sums: { amount: number }[]) => sum(sums.map(({ amount }) => amount));
  const counted = {
    mercadopago: model.providerBalance(),
    till: amounts(model.till.filter((each) => !each.isWithProducer)) + handedInBy(world, 'cash'),
    bank: amounts(model.bank) + handedInBy(world, 'bank') - sum([...model.bankDebits.values()]),
  };
  for (const [account, real] of Object.entries(counted)) {
    const moves = entries
      .filter(({ accounts }) => accounts.some((each) => each === account))
      .map((entry) => `${entry.id} ${entry.kind} ${cashIn(account, [entry])}`);
    const sent =
      account === 'bank' ? [...model.bankDebits].map((each) => `sent ${each.join(' ')}`) : [];
    ok(
      cashIn(account) === real,
      [`${account} has ${real}, and the journal says ${cashIn(account)}`, ...moves, ...sent].join(
        '; ',
      ),
    );
  }
  for (const { id, source, amount, payment } of await recordsIn(
    sandbox.stage,
    collections.payouts,
  )) {
    if (source.kind === 'refund') continue;
    const own = entries.filter(({ sourceId }) => sourceId === id);
    const paid = payment?.paidBy === 'company' ? amount : 0;
    strictEqual(0 - cashIn('bank', own), paid, `${id} left the bank for another sum than it owed`);
  }
  await checkClosedMonths(world);
}
