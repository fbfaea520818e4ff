import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defaultExclude, defineConfig, type TestUserConfig } from 'vitest/config';

const SECOND = 1000;
const MINUTE = 60 * SECOND;

const resolve = { alias: { '@': fileURLToPath(new URL('web/src', import.meta.url)) } };

/** Unit files share their loaded modules, so one that mocks or changes a module runs apart. */
const ISOLATED = [
  'dev/deploy/alerts.test.ts',
  'dev/launcher/released-commands.test.ts',
  'dev/sandbox/recaptcha.test.ts',
  'web/src/prerender.test.ts',
  'functions/src/entry/mail/handle-mail-events.test.ts',
  'functions/src/features/billing/cards/handle-webhook.fuzz.test.ts',
];

/** The same goes for component files, and enough of them mock a module for a list to fall behind. */
const MOCKING_COMPONENTS = readdirSync(resolve.alias['@'], { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.test.tsx'))
  .map((file) => `web/src/${file.replaceAll('\\', '/')}`)
  .filter((path) => readFileSync(new URL(path, import.meta.url), 'utf8').includes('vi.mock('));

const components = (files: Pick<TestUserConfig, 'name' | 'include' | 'exclude' | 'isolate'>) => ({
  resolve,
  test: {
    ...files,
    environment: 'happy-dom',
    // A component test has no network, so a script that a page adds is never fetched.
    environmentOptions: {
      happyDOM: {
        settings: { disableJavaScriptFileLoading: true, handleDisabledFileLoadingAsSuccess: true },
      },
    },
    setupFiles: ['web/src/lib/testing/set-up.ts'],
    testTimeout: MINUTE,
  },
});

/** Each call to Firestore leaves much short-lived garbage, which a larger nursery collects less often. */
const HEAP_FLAGS = ['--min-semi-space-size=64', '--max-semi-space-size=64', '--single-threaded-gc'];

/** The Firestore emulator takes seconds to settle transactions that contend for a document. */
const onEmulators = (name: string) => ({
  test: {
    name,
    include: [`tests/${name}/**/*.test.ts`],
    execArgv: HEAP_FLAGS,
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
        resolve,
        test: {
          name: 'unit',
          include: ['{domain,functions,web,dev}/**/*.test.ts'],
          exclude: [...defaultExclude, ...ISOLATED],
          isolate: false,
          testTimeout: MINUTE,
        },
      },
      { resolve, test: { name: 'unit-isolated', include: ISOLATED, testTimeout: MINUTE } },
      components({
        name: 'unit-components',
        include: ['web/src/**/*.test.tsx'],
        exclude: [...defaultExclude, ...MOCKING_COMPONENTS],
        isolate: false,
      }),
      components({ name: 'unit-components-isolated', include: MOCKING_COMPONENTS }),
      onEmulators('rules'),
      onEmulators('integration'),
      {
        test: {
          name: 'slow',
          include: ['tests/slow/**/*.test.ts', '{domain,functions,web,dev}/**/*.fuzz.test.ts'],
          setupFiles: ['tests/slow/longer-fuzzing.ts'],
          fileParallelism: false,
          testTimeout: 15 * MINUTE,
          hookTimeout: 15 * MINUTE,
        },
      },
    ],
  },
});
