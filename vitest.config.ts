import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** The Firestore emulator takes seconds to settle transactions that contend for a document. */
const onEmulators = (name: string) => ({
  test: {
    name,
    include: [`tests/${name}/**/*.test.ts`],
    // Each file has a project of its own, and loading the SDKs anew for each costs seconds.
    isolate: false,
    testTimeout: 2 * MINUTE,
    hookTimeout: 2 * MINUTE,
    expect: { poll: { timeout: 30 * SECOND } },
  },
});

export default defineConfig({
  test: {
    // The default leaves one core idle, which on two cores means no parallelism at all.
    maxWorkers: '100%',
    // Tests of faults make the product log them; a failing test still shows its logs.
    silent: 'passed-only',
    projects: [
      {
        resolve: { alias: { '@': fileURLToPath(new URL('web/src', import.meta.url)) } },
        test: {
          name: 'unit',
          include: ['{domain,functions,web,dev}/**/*.test.{ts,tsx}'],
          testTimeout: MINUTE,
        },
      },
      onEmulators('rules'),
      onEmulators('integration'),
      {
        test: {
          name: 'slow',
          include: ['tests/slow/**/*.test.ts', '{domain,functions,web}/src/**/*.fuzz.test.ts'],
          setupFiles: ['tests/slow/longer-fuzzing.ts'],
          fileParallelism: false,
          testTimeout: 15 * MINUTE,
          hookTimeout: 15 * MINUTE,
        },
      },
    ],
  },
});
