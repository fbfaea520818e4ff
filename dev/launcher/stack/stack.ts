import { mkdirSync, rmSync } from 'node:fs';
import { localEnvironment } from '../environment';
import { LauncherError, step } from '../output';
import { run, tsx } from '../process/children';
import { requireFreePorts } from '../process/ports';
import { localPath, logPath, type Profile } from '../profiles';
import { findRunningStack, serveControl, type Actions } from './control';
import { Emulators } from './emulators';
import { buildFunctions, warmUpFunctions } from './functions';
import { Sandbox } from './sandbox';

/** The back end of one profile: the emulators, the functions in them and the sandbox. */
export class Stack {
  readonly emulators: Emulators;
  readonly sandbox: Sandbox;
  private isUp = false;

  constructor(readonly profile: Profile) {
    this.emulators = new Emulators(profile);
    this.sandbox = new Sandbox(profile);
  }

  /** Comes before anything is written, so a second launcher cannot harm the data of the first. */
  async claimPorts(actions: Actions = {}) {
    const running = await findRunningStack(this.profile);
    if (running) {
      throw new LauncherError(
        `The ${this.profile.name} stack is already running (process ${running.pid}): stop it or let it finish, and try again.`,
      );
    }
    await requireFreePorts(this.profile.ports);
    await serveControl(this.profile, actions);
  }

  /** Starts from an export, or else empty. The sandbox's state belongs with the data, so it follows. */
  async start(savedData?: string) {
    await step('Building the functions', () => buildFunctions());
    await this.startWithoutBuilding(savedData);
  }

  async startWithoutBuilding(savedData?: string) {
    const sandboxData = localPath(this.profile, 'sandbox');
    if (!savedData) rmSync(sandboxData, { recursive: true, force: true });
    mkdirSync(sandboxData, { recursive: true });
    await step('Starting the emulators and the sandbox', async () => {
      await this.sandbox.refresh();
      await this.emulators.start(savedData);
    });
    await step('Warming up the functions', () => warmUpFunctions(this.profile));
    this.isUp = true;
  }

  async restartEmpty() {
    this.isUp = false;
    await this.emulators.stop();
    await this.sandbox.stop();
    await this.start();
  }

  /** Brings a running stack up to date with the sources. */
  async refresh() {
    if (!this.isUp || (await this.emulators.isOutdated())) return this.restartEmpty();
    await this.sandbox.refresh();
    await this.emulators.reloadFunctions(() => buildFunctions('--keep-old-chunks'));
    await warmUpFunctions(this.profile);
  }

  async loadScenario() {
    const env = await localEnvironment(this.profile);
    const log = logPath(this.profile, 'scenario');
    await step('Loading the demo scenario', async () => {
      // It queues hundreds of back-dated e-mails, and sends the latest few itself.
      await this.emulators.withoutTriggers(() =>
        run('The demo scenario did not load.', tsx('dev/demo/load.ts'), { env, log }),
      );
      await warmUpFunctions(this.profile);
    });
  }
}
