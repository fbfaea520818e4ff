import { execFile } from 'node:child_process';
import { expect } from 'vitest';
import { localEnvironment } from '../../dev/launcher/environment';
import { installedCommand, ROOT } from '../../dev/launcher/paths';
import type { Profile } from '../../dev/launcher/profiles';
import { ensureChromium } from '../../dev/launcher/tools/chromium';

/** Runs the browser test of a purchase, its approval and its certificate on whoever serves the profile. */
export async function expectMainJob(profile: Profile) {
  const env = { ...(await localEnvironment(profile)), CHROMIUM_PATH: await ensureChromium() };
  const args = [
    'test',
    'tests/e2e/main-job.spec.ts',
    `--output=test-results/main-job-${process.pid}`,
  ];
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
