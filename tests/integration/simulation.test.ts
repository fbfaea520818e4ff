import { expect, test } from 'vitest';
import { simulate } from '../support/simulation/simulate';

// It throws at the first broken rule, with the seed and every step.
test('random purchases under random faults leave the books right', async () => {
  const tally = await simulate(1, 100);

  // A product that refused everything would break no rule.
  expect(Object.keys(tally)).toContainEqual(expect.stringMatching(/^entry: /));
});
