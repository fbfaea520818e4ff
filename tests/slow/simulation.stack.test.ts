import { fork } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { STEP_NAMES, type Tally } from '../support/simulation/simulate';

const STEPS_IN_A_WORLD = 200;
/** The provider's SDK has one address for a process, and a race spends most of its time waiting. */
const PROCESSES = 6;

const { SEED, STEPS = SEED ? STEPS_IN_A_WORLD : 10_000 } = process.env;
const seeds = Array.from(
  { length: Math.ceil(Number(STEPS) / STEPS_IN_A_WORLD) },
  (_, index) => Number(SEED ?? 1) + index,
);

function runWorlds(own: number[]): Promise<{ tally?: Tally; failure?: string }> {
  const args = [STEPS_IN_A_WORLD, ...own].map(String);
  const options = { execArgv: ['--import', 'tsx'], silent: true };
  const child = fork(new URL('run-worlds.ts', import.meta.url), args, options);
  // Its output is the product's log of every fault. Only the end matters, should it crash.
  let lastWords = '';
  child.stdout?.resume();
  child.stderr?.on('data', (chunk) => (lastWords = (lastWords + chunk).slice(-2000)));
  onTestFinished(() => void child.kill());
  return new Promise((resolve) => {
    child.once('message', resolve as (message: unknown) => void);
    child.once('close', (code) =>
      resolve({ failure: `Seeds ${own.join()}: exit code ${code}\n${lastWords}` }),
    );
  });
}

/** Far above the usual pace, so that only a hang reaches it. */
const timeout = (10 + seeds.length) * 60_000;

test(
  `${STEPS} random steps with faults leave the books right`,
  { timeout },
  async ({ annotate }) => {
    const shares = Array.from({ length: Math.min(PROCESSES, seeds.length) }, (_, share) =>
      seeds.filter((_seed, index) => index % PROCESSES === share),
    );
    const results = await Promise.all(shares.map(runWorlds));

    const failures = results.flatMap(({ failure }) => failure ?? []);
    if (failures.length > 0) expect.fail(failures.join('\n\n'));

    // A product that refused everything would break no rule.
    const timesMet = (name: string) =>
      results.reduce((sum, { tally }) => sum + (tally?.[name] ?? 0), 0);
    const entries = ['transfer', 'card', 'debit', 'manual', 'undone', 'refund', 'chargeback'];
    // That step only ever gets a refusal.
    const steps = STEP_NAMES.filter((name) => name !== 'record a payment that already counts');
    const records = [...entries.map((each) => `entry: ${each}`), 'second term', 'late entry'];
    const wanted = [...steps, ...records, 'journal: cash-set-off'];
    await annotate(wanted.map((name) => `${name}: ${timesMet(name)}`).join('; '));
    if (seeds.length >= 10) expect(wanted.filter((name) => timesMet(name) === 0)).toEqual([]);
  },
);
