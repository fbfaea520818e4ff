import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS } from './dev/launcher/tools/chromium-flags';

const CLOCK_SPECS = '**/*.clock.spec.{ts,js}';

// `npm test` starts the stacks and sets the variables read here. Each worker has a stack to itself,
// because the Firestore emulator can lose a listener's update while another test writes.
const secondStack = process.env.COBIJO_SECOND_STACK;
const stacks = secondStack ? 2 : 1;
const worker = Number(process.env.TEST_PARALLEL_INDEX ?? 0);
if (worker >= stacks) throw new Error('There are more workers than stacks: leave out --workers.');
if (secondStack && worker === 1) Object.assign(process.env, JSON.parse(secondStack));

export default defineConfig({
  testDir: process.env.COBIJO_BUNDLED_SPECS ?? 'tests/e2e',
  build: { external: ['**/.local/specs-*/**'] },
  retries: 0,
  workers: stacks,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // A function's first call starts a process, which takes seconds on a busy machine.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: process.env.COBIJO_SITE_URL,
    locale: 'es-AR',
    timezoneId: 'America/Argentina/Buenos_Aires',
    // Drawing animations without a GPU is slow. The tests of what moves turn them back on.
    contextOptions: { reducedMotion: 'reduce' },
    // The Hosting emulator would compress every file anew for every test.
    extraHTTPHeaders: { 'accept-encoding': 'identity' },
    // A worker would slow every sign-in, and hide requests from `page.route`.
    serviceWorkers: 'block',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.HEADLESS_SHELL_PATH ?? process.env.CHROMIUM_PATH,
      args: CHROMIUM_FLAGS,
    },
  },
  projects: [
    { name: 'e2e', testMatch: '**/*.spec.{ts,js}', testIgnore: CLOCK_SPECS },
    // Last, because they leave records dated in the future.
    { name: 'e2e-clock', testMatch: CLOCK_SPECS },
  ],
});
