import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import settings from '../../../settings.json';
import { localEnvironment, sandboxSecrets } from '../environment';
import { fromRoot } from '../paths';
import { Child, node } from '../process/children';
import { isFree } from '../process/ports';
import { shutDownIfItEnds } from '../process/shutdown';
import { waitUntilReady } from '../process/wait';
import { localPath, logPath, origin, PROJECT_ID, type Profile } from '../profiles';
import { ensureEmulatorBinaries } from '../tools/emulator-binaries';
import { localFirebaseConfig, type FirebaseConfig } from './firebase-config';
import { replaceFolder } from './replace-folder';
import { request } from './request';

const NAME = 'The emulators';
const LOAD_FAILURE = 'The functions could not be loaded.';

const lastLoad = ({ output }: Child) =>
  [...output.matchAll(/(Loaded|Failed to load) functions? definition/g)].at(-1)?.[1];

async function functionsLoaded(cli: Child) {
  await waitUntilReady(cli, 'The functions', () => lastLoad(cli) !== undefined);
  if (lastLoad(cli) !== 'Loaded') throw cli.failure(LOAD_FAILURE);
}

async function readInputs() {
  const config = JSON.parse(readFileSync(fromRoot('firebase.json'), 'utf8')) as FirebaseConfig;
  return { config, secrets: await sandboxSecrets() };
}

/** The Firebase Emulator Suite of one profile. */
export class Emulators {
  uiPort: number | undefined;
  private cli: Child | undefined;
  private startedWith = '';

  constructor(private readonly profile: Profile) {}

  async start(importFrom?: string) {
    const { profile } = this;
    const env = await localEnvironment(profile);
    const wantsUi = profile.uiPort !== undefined && (await isFree(profile.uiPort));
    const binaries = await ensureEmulatorBinaries(env, wantsUi);
    this.uiPort = binaries.hasUi ? profile.uiPort : undefined;
    const configFile = await this.writeConfiguration();

    // The hub's locator and Storage's files go here, so each stack needs its own. It is outside the
    // checkout because it also holds sockets, whose paths have to be short.
    const temporary = mkdtempSync(`${tmpdir()}/cobijo-`);
    const cli = new Child(
      node(
        fromRoot('dev/launcher/stack/firebase-cli.cjs'),
        ...['emulators:start', '--project', PROJECT_ID, '--config', configFile],
        ...['--only', 'auth,firestore,storage,functions,hosting'],
        ...(importFrom ? ['--import', importFrom] : []),
      ),
      {
        cwd: localPath(profile, 'logs'),
        log: logPath(profile, 'emulators'),
        env: {
          ...env,
          ...binaries.variables,
          TMPDIR: temporary,
          // No message of the day, and no use of the user's Firebase login.
          CI: 'true',
          XDG_CONFIG_HOME: temporary,
          FORCE_COLOR: undefined,
          NO_COLOR: '1',
          STORAGE_BUCKET_URL: settings.firebase.storageBucket,
          // Lists the functions through a file instead of a random port, and waits for a busy machine.
          FIREBASE_FUNCTIONS_DISCOVERY_OUTPUT_PATH: 'true',
          FUNCTIONS_DISCOVERY_TIMEOUT: '120',
        },
      },
    );
    this.cli = cli;
    void cli.exited.then(() => {
      rmSync(temporary, { recursive: true, force: true });
    });
    await waitUntilReady(cli, NAME, () => cli.output.includes('All emulators ready'));
    shutDownIfItEnds(cli, NAME);
    await functionsLoaded(cli);
    await this.protectEmailsFromEnumeration();
  }

  async stop() {
    await this.cli?.stop();
  }

  /** Whether something that the suite reads only at its start has changed since. */
  async isOutdated() {
    return JSON.stringify(await readInputs()) !== this.startedWith;
  }

  /** Runs `rebuild` and waits until its result is served. The emulator reloads by itself. */
  async reloadFunctions(rebuild: () => Promise<boolean>) {
    const { cli } = this;
    if (!cli) return;
    if (await rebuild()) {
      // The emulator waits a second after a change, so its verdict cannot have come yet.
      cli.output = '';
      await functionsLoaded(cli);
    } else if (lastLoad(cli) === 'Failed to load') {
      // The previous functions are still running, and no test should pass on those.
      throw cli.failure(LOAD_FAILURE);
    }
  }

  /** Runs `work` with the triggers off. */
  async withoutTriggers(work: () => Promise<unknown>) {
    const turn = (action: 'enable' | 'disable') =>
      request(`The emulators could not ${action} their triggers`, {
        url: `${origin(this.profile.ports.hub)}/functions/${action}BackgroundTriggers`,
        method: 'PUT',
      });
    await turn('disable');
    await work();
    await turn('enable');
  }

  /** Exports the data. The folder is replaced only by a complete export. */
  async exportTo(folder: string) {
    const draft = localPath(this.profile, 'export-draft');
    await request('The data could not be saved', {
      url: `${origin(this.profile.ports.hub)}/_admin/export`,
      method: 'POST',
      body: { path: draft, initiatedBy: 'launcher' },
    });
    replaceFolder(folder, draft);
  }

  private async writeConfiguration() {
    const { profile } = this;
    const inputs = await readInputs();
    this.startedWith = JSON.stringify(inputs);
    // With every secret in this file, the emulator never asks Secret Manager.
    const lines = Object.entries(inputs.secrets).map(
      ([name, value]) => `${name}=${JSON.stringify(value)}\n`,
    );
    // In one step, because another stack may be reading it.
    const draft = fromRoot(`functions/.secret.${profile.name}.local`);
    writeFileSync(draft, lines.join(''));
    renameSync(draft, fromRoot('functions/.secret.local'));
    for (const name of ['web', 'logs']) mkdirSync(localPath(profile, name), { recursive: true });
    const file = fromRoot(`firebase.${profile.name}.json`);
    const config = localFirebaseConfig(inputs.config, profile, this.uiPort);
    writeFileSync(file, JSON.stringify(config, null, 2));
    return file;
  }

  /** Production has it on, and it changes the errors that a failed login gets. */
  private protectEmailsFromEnumeration() {
    return request('The Auth emulator could not be configured', {
      url: `${origin(this.profile.ports.auth)}/emulator/v1/projects/${PROJECT_ID}/config`,
      method: 'PATCH',
      body: { emailPrivacyConfig: { enableImprovedEmailPrivacy: true } },
    });
  }
}
