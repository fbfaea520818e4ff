import { Customer } from '@cobijo/dev/stage/customer';
import { collections } from '@cobijo/domain/registry/collections';
import { sampleTable } from '@cobijo/dev/statements/sample-table';
import { statementIn } from '@cobijo/dev/statements/readings';
import { expect, test } from 'vitest';
import { recordsIn } from '../support/records';
import { privateStage } from '../support/stages';
import { reconcile, verdictsOf } from '../support/statements';

const stage = privateStage();

/** The id that release 1.0.0 gave to the only row of `icbc-morning.csv`, which is Ana's. */
const FORMER_ID = 'd821df6d7e99e628f249650b6a9a31d3';
const FORMER_CREDIT = {
  day: '2026-11-16',
  amount: 4_900_000,
  reference: '',
  text: 'TRANSF. RECIBIDA',
  payer: '',
  occurrence: 1,
  isReferenceShared: false,
};

test('a row used when its payer could not be read stays used, and the next one is new', async () => {
  stage.on('2026-11-16');
  const [ana, tomas] = await Promise.all([
    Customer.declared(stage, { cuil: '27992345697' }),
    Customer.declared(stage, { cuil: '20991234587' }),
  ]);
  await Promise.all([ana.order(), tomas.order()]);
  await stage.call('system', 'setStatementRowAside', { credit: FORMER_CREDIT });
  expect(await recordsIn(stage, collections.statementRows, {})).toMatchObject([{ id: FORMER_ID }]);

  const { credits: lines } = await statementIn(sampleTable('icbc-evening.csv'));
  const credits = lines.map(({ credit }) => credit);
  expect(await verdictsOf(stage, credits)).toEqual(['certain', 'used']);
  await reconcile(stage, credits);
  expect(await verdictsOf(stage, credits)).toEqual(['used', 'used']);
  expect([(await ana.ledger()).length, (await tomas.ledger()).length]).toEqual([0, 1]);
  for (const { credit } of await recordsIn(stage, collections.statementRows, {}))
    expect(credit).not.toHaveProperty('formerly');
});
