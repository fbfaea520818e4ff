import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot, installedCommand } from '../paths';
import { node, type CommandLine } from '../process/children';
import { listFiles } from '../stack/files';
import { withoutLine, type Layer } from './selection';

/** One line of the summary. It passes when all its commands do. */
export interface Check {
  name: string;
  commands: CommandLine[];
}

const CACHE = '.local/cache';
// TypeScript 7 checks the types. ESLint needs the API of version 6, which installs a `tsc` too.
const TSC = fromRoot('node_modules/@typescript/native/bin/tsc');
/** ESLint holds every type at once, and collects garbage less often, on its own core, with these. */
const LINT_HEAP = ['--max-old-space-size=4096', '--max-semi-space-size=64', '--single-threaded-gc'];
const TYPED_FOLDERS = ['.', 'domain', 'functions', 'web', 'dev'];

const tool = (name: string, ...args: string[]) => node(installedCommand(name), ...args);

function typeChecks(): CommandLine[] {
  const projects = TYPED_FOLDERS.flatMap((folder) =>
    readdirSync(fromRoot(folder))
      .filter((name) => /^tsconfig.*\.json$/.test(name) && name !== 'tsconfig.base.json')
      .map((name) => join(folder, name)),
  );
  return projects.map((project) =>
    node(
      TSC,
      '-p',
      project,
      '--incremental',
      '--tsBuildInfoFile',
      join(CACHE, `${project}.tsbuildinfo`),
    ),
  );
}

function staticChecks(): Check[] {
  const cache = ['--cache', '--cache-location', join(CACHE, 'prettier.json')];
  return [
    {
      name: 'format',
      commands: [tool('prettier', '--check', '--log-level', 'warn', ...cache, '.')],
    },
    {
      name: 'lint',
      commands: [node(...LINT_HEAP, installedCommand('eslint'), '--max-warnings', '0', '.')],
    },
    { name: 'types', commands: typeChecks() },
    { name: 'dead code', commands: [tool('knip', '--no-progress')] },
  ];
}

/** Files that move the clock would disturb every other test, so they get a run of their own, last. */
function browserChecks(paths: string[], flags: string[]): Check[] {
  const specs = (paths.length > 0 ? paths : ['tests/e2e'])
    .flatMap((path) => listFiles(fromRoot(withoutLine(path))))
    .filter((file) => file.endsWith('.spec.ts'));
  const clockSpecs = specs.filter((file) => file.endsWith('.clock.spec.ts'));
  const projects = [
    ...(clockSpecs.length === 0 || specs.length > clockSpecs.length ? ['e2e'] : []),
    ...(clockSpecs.length > 0 ? ['e2e-clock'] : []),
  ];
  // Playwright empties its output folder, and other runs may be sharing the stack.
  const output = (name: string) => `--output=test-results/${name}-${process.pid}`;
  return projects.map((name) => ({
    name,
    commands: [tool('playwright', 'test', ...paths, `--project=${name}`, output(name), ...flags)],
  }));
}

/** A slow test that runs on the test stack says so in its name. */
export function slowTestsNeedStack(paths: string[] | undefined): boolean {
  if (!paths) return false;
  return (paths.length > 0 ? paths : ['tests/slow'])
    .flatMap((path) => listFiles(fromRoot(withoutLine(path))))
    .some((file) => file.endsWith('.stack.test.ts'));
}

export function checksOf(layer: Layer, paths: string[], flags: string[]): Check[] {
  if (layer === 'static') return staticChecks();
  if (layer === 'e2e') return browserChecks(paths, flags);
  return [
    { name: layer, commands: [tool('vitest', 'run', `--project=${layer}*`, ...paths, ...flags)] },
  ];
}
