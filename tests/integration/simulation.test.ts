import { expect, test } from 'vitest';
import { simulate } from '../support/simulation/simulate';

// A failure prints its seed and every step. docs/data.md says how to run that seed alone.
test('random purchases under random faults leave the books right', async () => {
  const tally = await simulate(1, 150);

  expect(Object.keys(tally)).toEqual(
    expect.arrayContaining(['entry: transfer', 'entry: card', 'entry: debit']),
  );
});
