import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Environment } from '../environment';
import { fromRoot, installedCommand } from '../paths';
import { node, tsx, type CommandLine } from '../process/children';
import type { Layer } from './selection';

/** One line of the summary. It passes when all its commands do. */
export interface Check {
  name: string;
  commands: CommandLine[];
  variables?: Environment;
}

const CACHE = '.local/cache';
// TypeScript 7 checks the types. Some checks need the API of version 6, which installs a `tsc` too.
const TSC = fromRoot('node_modules/@typescript/native/bin/tsc');
/**
 * The type checker and the linter's typed half are Go programs. Each of their threads works out the
 * shared types again, and other checks are using the other cores.
 */
const ONE_GO_THREAD = { GOMAXPROCS: '1', GOGC: '400' };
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
      '--singleThreaded',
      '--incremental',
      '--tsBuildInfoFile',
      join(CACHE, `${project}.tsbuildinfo`),
    ),
  );
}

function staticChecks(): Check[] {
  return [
    { name: 'format', commands: [tool('oxfmt', '--check')] },
    {
      name: 'lint',
      commands: [tool('oxlint'), tsx('dev/lint/check-cycles.ts')],
      variables: ONE_GO_THREAD,
    },
    { name: 'types', commands: typeChecks(), variables: ONE_GO_THREAD },
    { name: 'dead code', commands: [tool('knip', '--no-progress')] },
  ];
}

function browserCheck(paths: string[], flags: string[]): Check {
  // Playwright empties its output folder, and other runs may be sharing the stack.
  const output = `--output=test-results/e2e-${process.pid}`;
  return { name: 'e2e', commands: [tool('playwright', 'test', ...paths, output, ...flags)] };
}

/** Tests of contention spend seconds waiting for a lock, and one more worker uses that time. */
function workerFlags(layer: Layer, flags: string[]): string[] {
  const isChosen = flags.some((flag) => /^--max-?workers/i.test(flag));
  return layer === 'integration' && !isChosen ? [`--maxWorkers=${availableParallelism() + 1}`] : [];
}

export function checksOf(layer: Layer, paths: string[], flags: string[]): Check[] {
  if (layer === 'static') return staticChecks();
  if (layer === 'e2e') return [browserCheck(paths, flags)];
  const options = [...workerFlags(layer, flags), ...flags];
  return [
    { name: layer, commands: [tool('vitest', 'run', `--project=${layer}*`, ...paths, ...options)] },
  ];
}
