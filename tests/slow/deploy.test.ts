// An owner's way from a clone to `firebase deploy`, with a stand-in for the Firebase CLI.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scanBundle } from '@cobijo/dev/deploy/scan-bundle';
import { INVENTED_SENDGRID_KEY, PRODUCTION_SETTINGS } from '@cobijo/dev/deploy/test-settings';
import { fromRoot } from '@cobijo/dev/launcher/paths';
import { listFiles } from '@cobijo/dev/launcher/stack/files';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { textOfPdf } from '../support/files';
import { RELEASES } from '../support/frozen-files';
import { ownersSettingsOf } from '../support/upgrade/owners-settings';
import { emptyFolder, freshClone, npm } from './clone';

const { projectId } = PRODUCTION_SETTINGS.firebase;

/** It has every secret, and notes what it was told to deploy. */
const STAND_IN = `
  const args = process.argv.slice(2);
  if (args[0] === 'deploy') require('fs').writeFileSync('deployed.local', JSON.stringify(args));
  else console.log(JSON.stringify({ result: { secrets: [{ versionId: '1', state: 'ENABLED' }] } }));`;

let clone = '';
const at = (path: string) => join(clone, path);
const readJson = (path: string) => JSON.parse(readFileSync(at(path), 'utf8'));
const edit = (path: string, change: (text: string) => string) =>
  writeFileSync(at(path), change(readFileSync(at(path), 'utf8')));
const wasDeployed = () => existsSync(at('deployed.local'));
const textOutsideScripts = (file: string) =>
  readFileSync(file, 'utf8').replace(/<script.*?<\/script>/gs, '');

function deploy(...flags: string[]) {
  rmSync(at('deployed.local'), { force: true });
  return npm(clone, 'run', 'deploy', '--', ...flags).ended;
}

// Here and not in a test, so that nothing below can run with the real CLI.
beforeAll(() => {
  clone = freshClone();
  execFileSync('npm', ['ci', '--include=dev', '--no-audit'], { cwd: clone });
  writeFileSync(at('node_modules/.bin/firebase'), STAND_IN);
  vi.stubEnv('COBIJO_OFFLINE', '');
});
afterAll(() => {
  vi.unstubAllEnvs();
  rmSync(clone, { recursive: true, force: true });
});

test('sample values stop a deploy before anything is built', async () => {
  const settings = {
    ...PRODUCTION_SETTINGS,
    recaptchaSiteKey: 'demo-site-key',
    siteUrl: undefined,
  };
  writeFileSync(at('settings.json'), JSON.stringify(settings));

  const { code, output } = await deploy();

  expect(output).toContain('recaptchaSiteKey is still a sample');
  expect(output).toContain('siteUrl is missing');
  expect([code, wasDeployed(), existsSync(at('.local/release'))]).toEqual([1, false, false]);
});

test('with real values the offline check passes, and says that it left the secrets out', async () => {
  writeFileSync(at('settings.json'), JSON.stringify(PRODUCTION_SETTINGS));
  cpSync(at('web/public/favicon.svg'), at('web/src/content/media/ssn-logo.svg'));
  edit('web/src/content/samples.ts', (text) =>
    text.replaceAll('isSample: true', 'isSample: false'),
  );
  edit('domain/src/cover/declarations/declaration-form.ts', (text) =>
    text.replace('-ejemplo', '').replace(/sampleNotice: '.*'/, "sampleNotice: ''"),
  );

  const { code, output } = await npm(clone, 'run', 'deploy:check', '--', '--offline').ended;

  expect(output).toContain('The secrets were NOT checked');
  expect(output).toContain('docs/to-confirm.md');
  expect(code).toBe(0);
});

test.each(RELEASES)('the settings of release %s pass the check, and build', async (release) => {
  writeFileSync(at('settings.json'), JSON.stringify(ownersSettingsOf(release)));
  onTestFinished(() => writeFileSync(at('settings.json'), JSON.stringify(PRODUCTION_SETTINGS)));

  const { code, output } = await deploy('--dry-run');

  expect([code, wasDeployed()], output).toEqual([0, true]);
  const pages = listFiles(at('.local/release/web')).filter((file) => file.endsWith('.html'));
  expect(pages).not.toEqual([]);
  expect(pages.filter((file) => />[^<]*\bundefined\b/.test(textOutsideScripts(file)))).toEqual([]);
});

test("a deploy hands Firebase a site for the owner's project, with nothing of the demo", async () => {
  const { code, output } = await deploy('--dry-run');

  expect(code, output).toBe(0);
  const config = at('firebase.production.json');
  expect(readJson('deployed.local')).toEqual([
    'deploy',
    '--project',
    projectId,
    '--config',
    config,
    '--dry-run',
  ]);
  const site = at(readJson('firebase.production.json').hosting.public);
  const text = listFiles(site)
    .map((file) => readFileSync(file, 'utf8'))
    .join();
  expect(scanBundle(site, 'web')).toEqual([]);
  expect([projectId, 'demo-cobijo', '127.0.0.1'].filter((each) => text.includes(each))).toEqual([
    projectId,
  ]);
});

test('the functions, copied elsewhere, install the tested versions, load and render a PDF', async () => {
  const { functions, hosting } = readJson('firebase.production.json');
  const copy = emptyFolder('upload');
  onTestFinished(() => rmSync(copy, { recursive: true, force: true }));
  cpSync(at(functions[0].source), copy, { recursive: true });

  const install = await npm(copy, 'ci', '--omit=dev', '--ignore-scripts', '--no-audit').ended;
  expect(install.code, install.output).toBe(0);
  const probed = execFileSync(process.execPath, [fromRoot('tests/slow/probe-functions.mjs')], {
    cwd: copy,
    env: { GCLOUD_PROJECT: projectId, NODE_ENV: 'production', METADATA_SERVER_DETECTION: 'none' },
  });

  const versionsIn = (folder: string) =>
    Object.entries<{ version: string }>(
      JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8')).packages,
    )
      .filter(([path]) => path.includes('node_modules/'))
      .map(([path, { version }]) => `${path.split('node_modules/').at(-1)}@${version}`);
  const tested = new Set(versionsIn(clone));
  expect(versionsIn(copy).filter((each) => !tested.has(each))).toEqual([]);
  expect(existsSync(join(copy, 'node_modules/@cobijo'))).toBe(false);

  const { loadMs, regions } = JSON.parse(String(probed));
  expect(loadMs, 'a deploy waits 10 s for the code to load').toBeLessThan(10_000);
  expect(new Set(Object.values(regions).flat())).toEqual(new Set([PRODUCTION_SETTINGS.region]));
  const rewritten = hosting.rewrites.flatMap((rewrite) => rewrite.function?.functionId ?? []);
  expect(Object.keys(regions)).toEqual(expect.arrayContaining(rewritten));
  const form = await textOfPdf(readFileSync(join(copy, 'form.pdf')));
  expect(form).toContain('Declaración jurada de salud');
  expect(form).toContain(PRODUCTION_SETTINGS.company.legalName);
});

test('a site that holds a secret or an emulator address is not deployed', async () => {
  writeFileSync(at('web/public/notes.txt'), `${INVENTED_SENDGRID_KEY} http://127.0.0.1:8080`);

  const { code, output } = await deploy();

  expect(output).toContain('web/notes.txt holds a SendGrid key');
  expect(output).toContain('web/notes.txt holds an emulator address');
  expect(output).not.toContain(INVENTED_SENDGRID_KEY);
  expect([code, wasDeployed()]).toEqual([1, false]);
});
