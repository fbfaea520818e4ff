import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '../../demo/accounts';
import { localEnvironment } from '../environment';
import { parseFlags } from '../flags';
import { describeError, step } from '../output';
import { shown } from '../paths';
import { run } from '../process/children';
import { bundleScript } from '../process/script';
import { beforeShutdown, serveUntilStopped } from '../process/shutdown';
import { demo, dev, localPath, origin, type Profile } from '../profiles';
import { watchFunctions } from '../stack/functions';
import { keepSaving, MINUTES_BETWEEN_SAVES } from '../stack/keep-saving';
import { recoverFolder } from '../stack/replace-folder';
import { request } from '../stack/request';
import { markVersion, upgradeIfOld } from '../stack/saved-version';
import { Stack } from '../stack/stack';
import { buildWeb, startVite } from '../stack/web';
import { preferQuickJava } from '../tools/java-options';

const SAVED_DATA = localPath(demo, 'data');
const SAMPLE_DECLARATION = localPath(demo, 'declaracion-de-ejemplo.pdf');

async function writeSampleDeclaration(profile: Profile) {
  const script = await bundleScript(profile, 'dev/demo/write-sample-declaration.ts');
  await run(
    'The sample declaration could not be written.',
    [...script.install(), SAMPLE_DECLARATION],
    { env: await localEnvironment(profile) },
  );
}

/** Days may have passed since the data was saved. Posting today's date runs what they left due. */
async function runDueJobs({ ports }: Profile) {
  const url = `${origin(ports.sandbox)}/clock`;
  const body: unknown = JSON.parse(await request('The clock could not be read', { url }));
  await request('The due jobs did not run', { url, method: 'POST', body });
}

async function save({ emulators }: Stack) {
  await emulators.exportTo(SAVED_DATA);
  markVersion(SAVED_DATA);
}

/** Nothing is saved until the scenario is whole, so an interrupted load starts over next time. */
async function startWithData(stack: Stack) {
  const hasSavedData = existsSync(join(SAVED_DATA, 'firebase-export-metadata.json'));
  if (hasSavedData) {
    await stack.start(SAVED_DATA);
  } else {
    await stack.startWithScenario();
    await save(stack);
  }
  await upgradeIfOld(stack.profile, SAVED_DATA);
  const saveForLastTime = keepSaving(
    () => save(stack),
    (error) => console.error(describeError(error)),
  );
  beforeShutdown(() => step('Saving the data', saveForLastTime));
  if (hasSavedData) await step('Running the jobs that are due', () => runDueJobs(stack.profile));
}

function printWelcome({ profile, emulators }: Stack) {
  const site = origin(profile.ports.site);
  const ui = emulators.uiPort ? `\n  Emulator UI  ${origin(emulators.uiPort)}` : '';
  console.log(`
Cobijo Salud is ready at ${site}

  Customer     ${DEMO_ACCOUNTS.customer}
  Carer        ${DEMO_ACCOUNTS.carer}
  Producer     ${DEMO_ACCOUNTS.producer}
  Admin        ${DEMO_ACCOUNTS.admin}
  Treasury     ${DEMO_ACCOUNTS.treasury}
  Support      ${DEMO_ACCOUNTS.support}
  Medical      ${DEMO_ACCOUNTS.medical}
  Password     ${DEMO_PASSWORD}

  Sandbox      ${origin(profile.ports.sandbox)}${ui}
  Logs         ${shown(localPath(profile, 'logs'))}

A sample declaration to upload: ${SAMPLE_DECLARATION}
Open ${site}/admin in a private window to be the admin and a customer at once.
Ctrl-C saves the data and stops. It is also saved every ${MINUTES_BETWEEN_SAVES} minutes.
\`npm start -- --reset\` starts over.
`);
}

async function serve(profile: Profile, args: string[], startWeb: () => Promise<void>) {
  const { values } = parseFlags('npm start -- [--reset], or npm run dev -- [--reset]', {
    args,
    options: { reset: { type: 'boolean' } },
  });
  preferQuickJava();
  const stack = new Stack(profile);
  await stack.claimPorts();
  recoverFolder(SAVED_DATA);
  if (values.reset) rmSync(SAVED_DATA, { recursive: true, force: true });
  await Promise.all([startWithData(stack), startWeb(), writeSampleDeclaration(profile)]);
  printWelcome(stack);
}

export async function start(args: string[]) {
  await serve(demo, args, () => buildWeb(demo, { isBeingServed: false }));
  return serveUntilStopped();
}

export async function startWithHotReload(args: string[]) {
  await serve(dev, args, () => step('Starting Vite', () => startVite(dev)));
  watchFunctions();
  return serveUntilStopped();
}
