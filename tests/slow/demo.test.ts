import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '../../dev/demo/accounts';
import { demo, HOST, origin } from '../../dev/launcher/profiles';
import { freshClone, npm } from './clone';
import { expectMainJob, expectTour } from './main-job';
import { hasNote, nextAutosave, READY, writeNote } from './saved-demo';

const SITE = origin(demo.ports.site);

async function signIn(email: string) {
  const url = `${origin(demo.ports.auth)}/identitytoolkit.googleapis.com/v1/accounts:signInWithPassword?key=any`;
  const body = JSON.stringify({ email, password: DEMO_PASSWORD });
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });
  return response.json();
}

let clone = '';
beforeAll(() => {
  clone = freshClone();
});
afterAll(() => rmSync(clone, { recursive: true, force: true }));

async function startDemo(...flags: string[]) {
  const run = npm(clone, 'start', '--', ...flags);
  await run.prints(READY);
  return run;
}

test('a fresh clone reaches the end of the tour and the main job, and stays clean', async () => {
  const output = await npm(clone, 'start').prints(READY);

  expect(output).toContain('Installing dependencies');
  expect(output).toContain(`ready at ${SITE}`);
  expect((await fetch(SITE)).status).toBe(200);
  for (const email of Object.values(DEMO_ACCOUNTS)) {
    expect(output).toContain(email);
    expect(await signIn(email)).toMatchObject({ email });
  }
  expect(await signIn('nadie@example.com')).toMatchObject({
    error: { message: 'INVALID_LOGIN_CREDENTIALS' },
  });
  const sample = readFileSync(join(clone, '.local/demo/declaracion-de-ejemplo.pdf'), 'latin1');
  expect(sample).toMatch(/^%PDF-/);
  await expectTour(demo);
  await expectMainJob(demo);
  expect(execFileSync('git', ['status', '--short'], { cwd: clone, encoding: 'utf8' })).toBe('');
});

test('Ctrl-C, SIGTERM and a closed terminal each save the data and leave no process', async () => {
  let run = await startDemo();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    await writeNote(signal);
    await run.stop(signal);
    run = await startDemo();
    expect(await hasNote(signal), signal).toBe(true);
  }
});

test('killing npm alone stops the demo too', async () => {
  const run = await startDemo();
  const { output } = await run.stop('SIGTERM', run.pid);
  expect(output).toContain('✓ Saving the data');
});

test('a launcher that is killed outright leaves no process, and keeps its last autosave', async () => {
  const run = await startDemo();
  await writeNote('before-autosave');
  await nextAutosave(clone);
  await writeNote('after-autosave');

  await run.stop('SIGKILL');

  await expect(fetch(SITE)).rejects.toThrow();
  await startDemo();
  expect([await hasNote('before-autosave'), await hasNote('after-autosave')]).toEqual([
    true,
    false,
  ]);
});

test('--reset starts over, but not under a demo that is running', async () => {
  const first = await startDemo();
  await writeNote('before-reset');
  expect(await hasNote('before-reset')).toBe(true);
  const refused = await npm(clone, 'start', '--', '--reset').ended;
  expect(refused).toMatchObject({ code: 1, output: expect.stringContaining('already running') });
  await first.stop('SIGINT');

  await startDemo('--reset');

  expect(await hasNote('before-reset')).toBe(false);
  expect(await signIn(DEMO_ACCOUNTS.admin)).toMatchObject({ email: DEMO_ACCOUNTS.admin });
});

test('a scenario that was interrupted is loaded again', async () => {
  const interrupted = npm(clone, 'start', '--', '--reset');
  await interrupted.prints('… Loading the demo scenario');
  await interrupted.stop('SIGINT');

  expect(await npm(clone, 'start').prints(READY)).toContain('✓ Loading the demo scenario');
});

test('npm run dev serves the sources, with the functions behind them', async () => {
  const run = npm(clone, 'run', 'dev');
  await run.prints(READY);

  expect(await (await fetch(SITE)).text()).toContain('/@vite/client');
  expect((await fetch(`${SITE}/prices.json`)).headers.get('content-type')).toContain('json');
  await run.stop('SIGINT');
});

test('a busy port gets one line that says what to do', async () => {
  const occupant = createServer().listen(demo.ports.firestore, HOST);
  onTestFinished(() => void occupant.close());
  await once(occupant, 'listening');

  const { code, output } = await npm(clone, 'start', '--silent').ended;

  expect(code).toBe(1);
  expect(output).toMatch(/^Port 8080 \(firestore\) is busy: stop the program .*\n$/);
});

test('admin:grant says so when the demo is not running', async () => {
  const { code, output } = await npm(clone, 'run', '--silent', 'admin:grant', '--', 'a@example.com')
    .ended;

  expect(code).toBe(1);
  expect(output).toMatch(/^The demo is not running: .*\n$/);
});
