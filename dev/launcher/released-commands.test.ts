import { readdirSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import manifest from '../../package.json';
import { COMMANDS } from './command-list';
import { fromRoot } from './paths';

/** Each command is stopped at the first thing that it would do once it has accepted its flags. */
const stop = vi.hoisted(() => () => {
  throw new Error('accepted');
});
vi.mock('node:child_process', () => ({ spawn: stop, spawnSync: stop }));
vi.mock('./stack/stack', () => ({
  Stack: class {
    claimPorts = stop;
  },
}));
vi.mock('./stack/control', () => ({ findRunningStack: stop }));
vi.mock('./target', () => ({ targetEnvironment: stop }));
vi.mock('./environment', () => ({ localEnvironment: stop }));
vi.mock('./named-file', () => ({ readNamedFile: stop }));
vi.mock('./testing/choose-stack', () => ({ chooseStack: stop }));
vi.mock('../deploy/check-settings', () => ({ checkSettings: stop }));

/** What each release documented. Lines are added, and never changed. */
const RELEASED_LINES = [
  // 1.0.0
  'start --reset',
  'dev --reset',
  'test static unit rules integration e2e --no-rebuild',
  'test tests/e2e/main-job.spec.ts:23 --headed',
  'test integration -t transfer',
  'test:slow',
  'test:slow tests/slow/simulation.stack.test.ts',
  'test:stack --rebuild',
  'test:stack --reset',
  'test:stack --run script.ts --any-flag',
  ...'admin export jobs load portfolio site statement'
    .split(' ')
    .map((name) => `bench ${name} --sizes 10,100 --no-rebuild`),
  'deploy --only hosting --dry-run --force --non-interactive',
  'deploy:check --offline',
  'demo:export',
  'verify --repair --project an-id',
  'import members.json --pending transfers.json --apply --invite --dates dmy --project an-id',
  'import members.csv --dates mdy',
  'admin:grant ana@example.com --project an-id',
  // 1.1.0
  'statement bank.csv --dates dmy --debits',
  'admin:rescue ana@example.com --stop-requiring --project an-id',
];

const scripts: Record<string, string> = manifest.scripts;
const launcherNameOf = (script = '') => /bootstrap\.mjs (\S+)$/.exec(scripts[script] ?? '')?.[1];

async function run(line: string) {
  const [script, ...args] = line.split(' ');
  const command = await COMMANDS[launcherNameOf(script) ?? '']?.();
  return command?.(args);
}

vi.stubEnv('INIT_CWD', fromRoot());

test.each(RELEASED_LINES)('npm run %s is still accepted', async (line) => {
  await expect(run(line)).rejects.toThrow(/^accepted$/);
});

test('a flag that no release had is refused', async () => {
  await expect(run('verify --mend')).rejects.toThrow('Usage: npm run verify');
});

test("every one of the launcher's commands in a frozen release has a line", () => {
  const folder = fromRoot('tests/fixtures/interfaces');
  const frozen = readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
  const released = [...frozen.join().matchAll(/"command ([^"]+)"/g)].map(([, name]) => name);
  const tried = RELEASED_LINES.map((line) => line.split(' ')[0]);
  expect(released).toContain('verify');
  expect(released.filter((name) => launcherNameOf(name) && !tried.includes(name))).toEqual([]);
});
