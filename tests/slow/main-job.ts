import { execFile } from 'node:child_process';
import { expect } from 'vitest';
import { localEnvironment } from '../../dev/launcher/environment';
import { installedCommand, ROOT } from '../../dev/launcher/paths';
import type { Profile } from '../../dev/launcher/profiles';
import { ensureChromium } from '../../dev/launcher/tools/chromium';

async function expectToPass(profile: Profile, ...selection: string[]) {
  const env = { ...(await localEnvironment(profile)), CHROMIUM_PATH: await ensureChromium() };
  const args = ['test', ...selection, `--output=test-results/slow-${process.pid}`];
  const { error, output } = await new Promise<{ error: unknown; output: string }>((resolve) => {
    execFile(
      process.execPath,
      [installedCommand('playwright'), ...args],
      { cwd: ROOT, env },
      (error, output, errors) => resolve({ error, output: output + errors }),
    );
  });
  expect(error, output).toBeNull();
  expect(output).toMatch(/\d passed/);
}

/** Runs the browser test of a purchase, its approval and its certificate on whoever serves the profile. */
export const expectMainJob = (profile: Profile) =>
  expectToPass(profile, 'tests/e2e/main-job.spec.ts');

/** Walks the README's tour, which uses up a demo that has just been loaded. */
export const expectTour = (profile: Profile) =>
  expectToPass(profile, '--config=tests/slow/playwright.config.ts', 'tour.spec.ts');

/** Opens every page of a release, on the demo that it saved. */
export const expectUpgradedDemo = (profile: Profile, release: string) =>
  expectToPass(
    profile,
    '--config=tests/slow/playwright.config.ts',
    'upgraded-demo.spec.ts',
    `--grep=release ${release}`,
  );
