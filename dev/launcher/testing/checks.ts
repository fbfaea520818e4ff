import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot, installedCommand } from '../paths';
import { node, tsx, type CommandLine } from '../process/children';
import type { Layer } from './selection';

/** One line of the summary. It passes when all its commands do. */
export interface Check {
  name: string;
  commands: CommandLine[];
}

const CACHE = '.local/cache';
// TypeScript 7 checks the types. Some checks need the API of version 6, which installs a `tsc` too.
const TSC = fromRoot('node_modules/@typescript/native/bin/tsc');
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
      commands: [tool('oxlint'), tsx('dev/lint/check-cycles.ts')],
    },
    { name: 'types', commands: typeChecks() },
    { name: 'dead code', commands: [tool('knip', '--no-progress')] },
  ];
}

function browserCheck(paths: string[], flags: string[]): Check {
  // Playwright empties its output folder, and other runs may be sharing the stack.
  const output = `--output=test-results/e2e-${process.pid}`;
  return { name: 'e2e', commands: [tool('playwright', 'test', ...paths, output, ...flags)] };
}

export function checksOf(layer: Layer, paths: string[], flags: string[]): Check[] {
  if (layer === 'static') return staticChecks();
  if (layer === 'e2e') return [browserCheck(paths, flags)];
  return [
    { name: layer, commands: [tool('vitest', 'run', `--project=${layer}*`, ...paths, ...flags)] },
  ];
}
