import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { statementRows } from '@cobijo/domain/producers/pay/statement';
import { collections } from '@cobijo/domain/registry/collections';
import { accountingExports } from '@cobijo/functions/features/billing/accounting/exports';
import { monthlyMovementExports } from '@cobijo/functions/features/insurer/monthly-movements/exports';
import { settlementExports } from '@cobijo/functions/features/insurer/settlement/exports';
import { exportAtOnce } from '@cobijo/functions/platform/exports/export-at-once';
import { recordsIn } from '../records';
import { cashStillOwed, handedInBy } from './producer-steps';
import type { World } from './world';

const sum = (amounts: number[]) => amounts.reduce((total, each) => total + each, 0);
const byId = <Doc extends { id: string }>(records: Doc[]) =>
  records.sort((a, b) => a.id.localeCompare(b.id));

/** The three files of a month, made without the routes, whose rate is limited. */
function filesOf({ sandbox: { stage } }: World, month: string) {
  const context = stage.context('system');
  const tables = [
    accountingExports.journal,
    monthlyMovementExports.insurerMovements,
    settlementExports.insurerSettlement,
  ];
  return Promise.all(
    tables.map(async ({ open }) => {
      const file = await exportAtOnce(context, await open(context, { month }), 'csv');
      return [file.fileName, ...file.bytes.toString().split('\r\n')];
    }),
  );
}

/** A closed month's files, and all that its figures are made from. */
export async function readMonth(world: World, month: string) {
  const { stage } = world.sandbox;
  const [entries, shards, producers, closed, statements, files] = await Promise.all([
    recordsIn(stage, collections.journal, { month }),
    recordsIn(stage, collections.monthTotals, { month }),
    recordsIn(stage, collections.producerTotals, { month }),
    stage.get(collections.closedMonths.doc(month)),
    recordsIn(stage, collections.producerStatements(world.producer.id), { month }),
    filesOf(world, month),
  ]);
  strictEqual(closed.totals.entries, entries.length, `${month} has entries that it did not freeze`);
  const stated = statements.map(statementRows);
  return [byId(entries), byId(shards), byId(producers), closed.totals, stated, files];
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
    'producer-cash': await cashStillOwed(world),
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
