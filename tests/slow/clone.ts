import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, vi } from 'vitest';
import { stackVariables } from '../../dev/launcher/environment';
import { ROOT } from '../../dev/launcher/paths';
import { demo } from '../../dev/launcher/profiles';
import { SANDBOX_SECRETS } from '../../dev/sandbox/credentials';

export const emptyFolder = (name: string) =>
  realpathSync(mkdtempSync(join(tmpdir(), `cobijo-${name}-`)));

/** Clones the last commit, so uncommitted work is not under test. */
export function freshClone() {
  const folder = emptyFolder('clone');
  execFileSync('git', ['clone', '--quiet', pathToFileURL(ROOT).href, folder]);
  return folder;
}

/** Packs the working tree. npm leaves out the lockfile and .npmrc, and there is no git. */
export function unpackedTarball() {
  const folder = emptyFolder('tarball');
  const pack = ['pack', '--silent', '--pack-destination', folder];
  const name = execFileSync('npm', pack, { cwd: ROOT, encoding: 'utf8' }).trim();
  execFileSync('tar', ['-xzf', name, '--strip-components=1'], { cwd: folder });
  rmSync(join(folder, name));
  return folder;
}

const NPM_NETWORK = /^npm_config_(registry|cache|userconfig|cafile|(https_|no)?proxy)$/;

/** What a user's shell would hold: nothing from this checkout, the test runner or the launcher. */
function userEnvironment() {
  const isOurs = (name: string) =>
    name in stackVariables(demo) ||
    name in SANDBOX_SECRETS ||
    (/^(npm_|VITEST|NODE_ENV$|INIT_CWD$)/.test(name) && !NPM_NETWORK.test(name));
  const kept = Object.entries(process.env).filter(([name]) => !isOurs(name));
  const path = process.env.PATH?.split(delimiter).filter((each) => !each.endsWith('/.bin'));
  return { ...Object.fromEntries(kept), PATH: path?.join(delimiter) };
}

function processTable() {
  const table = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' });
  return table
    .trim()
    .split('\n')
    .map((line) => {
      const [pid, parent, state, ...args] = line.trim().split(/\s+/);
      return { pid: Number(pid), parent: Number(parent), state, command: args.join(' ') };
    })
    .filter(({ state }) => !state?.startsWith('Z'));
}

function descendantsOf(pid: number, table = processTable()): typeof table {
  const children = table.filter(({ parent }) => parent === pid);
  return children.flatMap((child) => [child, ...descendantsOf(child.pid, table)]);
}

/** Runs npm in a process group of its own, as a terminal would. */
export function npm(cwd: string, ...args: string[]) {
  const child = spawn('npm', args, { cwd, env: userEnvironment(), detached: true });
  const pid = child.pid!;
  let output = '';
  let isOver = false;
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const ended = once(child, 'close').then(([code]) => {
    isOver = true;
    return { code, output };
  });
  onTestFinished(async () => {
    if (!isOver) process.kill(-pid, 'SIGINT');
    await ended;
  });

  return {
    pid,
    ended,
    async prints(text: string) {
      await vi.waitUntil(() => isOver || output.includes(text), { timeout: 12 * 60_000 });
      expect(output).toContain(text);
      return output;
    },
    /** Signals npm's group as a terminal does, or else `target`, and checks that nothing is left. */
    async stop(signal: NodeJS.Signals, target = -pid) {
      const started = descendantsOf(pid).map((each) => each.pid);
      expect(started.length).toBeGreaterThan(3);
      process.kill(target, signal);
      const result = await ended;
      const survivors = () => processTable().filter((each) => started.includes(each.pid));
      await expect.poll(survivors, { timeout: 30_000 }).toEqual([]);
      return result;
    },
  };
}
