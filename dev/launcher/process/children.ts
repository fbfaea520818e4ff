import { spawn, type ChildProcess } from 'node:child_process';
import { createWriteStream, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Environment } from '../environment';
import { LauncherError } from '../output';
import { fromRoot, ROOT, shown } from '../paths';

const GRACE_MS = 5000;
const KEPT_CHARACTERS = 1_000_000;

export interface ChildOptions {
  env?: Environment;
  cwd?: string;
  /** The file that receives the output. */
  log?: string;
  /** Writes straight to the user's terminal instead. */
  visible?: boolean;
}

const running = new Set<Child>();
let reaper: Writable | undefined;
let closed = false;

function tellReaper(line: string) {
  reaper ??= spawn(process.execPath, [fromRoot('dev/launcher/process/reaper.mjs')], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  }).stdin.on('error', () => undefined);
  reaper.write(`${line}\n`);
}

/**
 * A process in a group of its own. Ctrl-C therefore reaches only the launcher, which can save the
 * data first, and one signal to the group ends whatever the process has started.
 */
export class Child {
  readonly exited: Promise<number>;
  /** The latest output, unless it is visible. */
  output = '';
  hasExited = false;
  wasStopped = false;
  private readonly process: ChildProcess;

  constructor(
    [command, ...args]: [string, ...string[]],
    private readonly options: ChildOptions = {},
  ) {
    if (closed) throw new LauncherError('The launcher is stopping.');
    const { env, cwd = ROOT, log, visible } = options;
    const output = visible ? 'inherit' : 'pipe';
    const stdio = ['ignore', output, output] as const;
    this.process = spawn(command, args, { env, cwd, detached: true, stdio: [...stdio] });
    const { pid } = this.process;
    running.add(this);
    if (pid) tellReaper(`+${pid}`);

    if (log) mkdirSync(dirname(log), { recursive: true });
    const file = log ? createWriteStream(log) : undefined;
    const record = (text: string) => {
      this.output += text;
      // Cutting copies all that is kept, so it is done seldom.
      if (this.output.length > 2 * KEPT_CHARACTERS)
        this.output = this.output.slice(-KEPT_CHARACTERS);
      file?.write(text);
    };
    this.process.stdout?.setEncoding('utf8').on('data', record);
    this.process.stderr?.setEncoding('utf8').on('data', record);
    this.process.on('error', (error) => {
      record(`${error.message}\n`);
    });
    this.process.once('exit', () => {
      this.signalGroup('SIGKILL');
    });
    this.exited = new Promise((resolve) => {
      this.process.once('close', (code) => {
        this.hasExited = true;
        running.delete(this);
        if (pid) tellReaper(`-${pid}`);
        file?.end();
        resolve(code ?? 1);
      });
    });
  }

  async stop() {
    this.wasStopped = true;
    for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
      if (this.hasExited) return;
      this.signalGroup(signal);
      await Promise.race([this.exited, sleep(GRACE_MS)]);
    }
  }

  /** An error that ends with the last lines of output. */
  failure(summary: string): LauncherError {
    const { log } = this.options;
    const tail = this.output.trimEnd().split('\n').slice(-25).join('\n');
    const pointer = log ? ` The whole output is in ${shown(log)}.` : '';
    return new LauncherError(`${tail}\n\n${summary}${pointer}`.trimStart());
  }

  private signalGroup(signal: NodeJS.Signals) {
    try {
      if (this.process.pid) process.kill(-this.process.pid, signal);
    } catch {
      // The group is already empty.
    }
  }
}

export type CommandLine = ConstructorParameters<typeof Child>[0];

export const node = (...args: string[]): CommandLine => [process.execPath, ...args];
export const tsx = (...args: string[]) => node('--import', 'tsx', ...args);

/** Runs a command to its end, and throws `summary` with its output if it fails. */
export async function run(summary: string, command: CommandLine, options?: ChildOptions) {
  const child = new Child(command, options);
  if ((await child.exited) !== 0) throw child.failure(summary);
}

export async function stopAllChildren() {
  closed = true;
  await Promise.all([...running].map((child) => child.stop()));
}
