import { rmSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { demo } from '../../dev/launcher/profiles';
import { RELEASES } from '../support/frozen-files';
import { freshClone, npm } from './clone';
import { expectUpgradedDemo } from './main-job';
import { leaveAsRelease, READY } from './saved-demo';

const UPGRADED = '✓ Upgrading the saved data';

let clone = '';
beforeAll(() => {
  clone = freshClone();
});
afterAll(() => rmSync(clone, { recursive: true, force: true }));

test.each(RELEASES)('a demo saved by release %s opens, and is upgraded once', async (release) => {
  leaveAsRelease(clone, release);

  const run = npm(clone, 'start');
  const output = await run.prints(READY);
  expect(output).toContain(UPGRADED);
  expect(output).not.toContain('Loading the demo scenario');
  await expectUpgradedDemo(demo, release);
  expect((await npm(clone, 'run', 'verify').ended).output).toContain('No differences.');
  await run.stop('SIGINT');

  expect(await npm(clone, 'start').prints(READY)).not.toContain(UPGRADED);
});
