// Every npm script starts here. It runs before anything is installed, so it uses Node alone.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

const has = (path) => existsSync(join(root, path));

function fail(message) {
  console.error(message);
  process.exit(1);
}

function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Node ${process.versions.node} is too old: install 20.19 or later from nodejs.org.`);
  }
}

function packagesIn(lockfile) {
  return JSON.parse(readFileSync(join(root, lockfile), 'utf8')).packages;
}

function dependenciesAreCurrent() {
  // npm writes this record last, so an interrupted install leaves none.
  const record = 'node_modules/.package-lock.json';
  if (!has(record) || !has('package-lock.json')) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn('package-lock.json')).every(([path, wanted]) => {
    if (!path.includes('node_modules/')) return true;
    if (!installed[path]) return Boolean(wanted.optional || wanted.devOptional);
    return installed[path].version === wanted.version;
  });
}

function installCommand() {
  // `npm pack` leaves out the lockfile and .npmrc, so a tarball writes a lockfile of its own.
  if (!has('package-lock.json')) return ['install', '--no-fund'];
  // `npm ci` empties node_modules first, which would break whatever is running from it.
  return has('node_modules') ? ['install', '--no-save'] : ['ci'];
}

function installDependencies() {
  // All of this goes to stderr, since a command's own output may be read by a program.
  console.error('Installing dependencies (a minute or two)…');
  const { status } = spawnSync(
    'npm',
    [...installCommand(), '--ignore-scripts', '--include=dev', '--no-audit', '--loglevel=error'],
    { cwd: root, stdio: ['inherit', process.stderr, 'inherit'] },
  );
  if (status !== 0) fail('The dependencies did not install: check the connection and try again.');
}

checkNode();
if (process.platform === 'win32') {
  fail('On Windows, run this inside WSL: `wsl --install`, then clone the project there.');
}
if (!dependenciesAreCurrent()) installDependencies();

// The launcher runs in this same process, so no signal has to be relayed to it.
import('tsx/esm/api').then(({ register }) => {
  register();
  return import('./launcher/main.ts');
});
