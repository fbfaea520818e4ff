import fc from 'fast-check';

// The files named `*.fuzz.test.ts` run here again, for longer.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1), numRuns: 10_000 });
