import { execFileSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fromRoot, ROOT } from '../../dev/launcher/paths';
import { demo } from '../../dev/launcher/profiles';
import { npm, unpackedTarball } from './clone';
import { expectMainJob } from './main-job';

let folder = '';
beforeAll(() => {
  folder = unpackedTarball();
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const isPacked = (path: string) => existsSync(join(folder, path));

test('the tarball holds every source, and nothing that a local run leaves', () => {
  const tracked = execFileSync('git', ['ls-files', '-z'], { cwd: ROOT, encoding: 'utf8' });
  const dropped = tracked
    .split('\0')
    .filter((path) => existsSync(fromRoot(path)) && !isPacked(path));
  const local = ['.git', '.local', 'node_modules', 'functions/lib', 'functions/.secret.local'];

  expect(dropped).toEqual(['.npmrc', 'package-lock.json']);
  expect(local.filter(isPacked)).toEqual([]);
});

test('npm start in the unpacked tarball reaches the main job', async () => {
  const output = await npm(folder, 'start').prints('Ctrl-C saves the data');

  expect(output).toContain('Installing dependencies');
  await expectMainJob(demo);
});

test('the next command there installs nothing', async () => {
  const { output } = await npm(folder, 'run', 'deploy:check', '--', '--offline').ended;

  expect(output).toContain('settings.json');
  expect(output).not.toContain('Installing dependencies');
});
