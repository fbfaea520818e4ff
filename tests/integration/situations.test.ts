// One unusual cell for each situation. `tests/slow` plays the whole table.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findingsIn } from '../support/payouts';
import type { PrivateSandbox } from '../support/sandbox';
import { openWorld, play, type Crossing } from '../support/situations/play';

const UNUSUAL: Crossing[] = [
  ['inReview', 'cancel'],
  ['inGrace', 'cancel'],
  ['suspended', 'changePlan'],
  ['cancelled', 'correct'],
  ['reentered', 'withdraw'],
  ['onDebit', 'withdraw'],
  ['annual', 'changePlan'],
  ['imported', 'claim'],
  ['withFamily', 'cancel'],
  ['withCarer', 'cancel'],
  ['withOpenClaim', 'reverse'],
  ['excluded', 'correct'],
  ['erased', 'reverse'],
];

let world: PrivateSandbox;
let checkCell: Awaited<ReturnType<typeof play>>;

beforeAll(async () => {
  world = await openWorld();
  checkCell = await play(world, UNUSUAL);
});
afterAll(() => world.close());

test.each(UNUSUAL)('%s: %s', (situation, action) => checkCell(situation, action));

test('the books are clean afterwards', async () => {
  expect(await findingsIn(world.stage)).toEqual([]);
});
