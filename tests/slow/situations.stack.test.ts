import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { findingsIn } from '../support/payouts';
import type { PrivateSandbox } from '../support/sandbox';
import { ACTION_NAMES, ACTIONS } from '../support/situations/actions';
import { openWorld, play, saveMail } from '../support/situations/play';
import { SITUATION_NAMES } from '../support/situations/situations';

describe.each(ACTION_NAMES)('%s', (action) => {
  let world: PrivateSandbox;
  let checkCell: Awaited<ReturnType<typeof play>>;

  beforeAll(async () => {
    world = await openWorld();
    checkCell = await play(
      world,
      SITUATION_NAMES.map((name) => [name, action]),
    );
  });
  afterAll(() => world.close());

  test.each(SITUATION_NAMES)('%s', (name) => checkCell(name, action));

  test('leaves clean books, and so does closing the month', async () => {
    expect(await findingsIn(world.stage)).toEqual([]);
    const before = (await world.inbox()).length;
    await ACTIONS.closeMonth.forAll(world);
    saveMail((await world.inbox()).slice(before));
    expect(await findingsIn(world.stage)).toEqual([]);
  });
});
