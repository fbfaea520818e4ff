// One of the long simulation's processes.
import { simulate, type Tally } from '../support/simulation/simulate';

const [steps = 0, ...seeds] = process.argv.slice(2).map(Number);
const tally: Tally = {};
try {
  for (const seed of seeds) await simulate(seed, steps, tally);
  process.send?.({ tally }, () => process.exit());
} catch (error) {
  process.send?.({ failure: (error as Error).message }, () => process.exit());
}
