import { mkdirSync, rmSync } from 'node:fs';
import { localEnvironment } from '../environment';
import { LauncherError, step } from '../output';
import { run } from '../process/children';
import { requireFreePorts } from '../process/ports';
import { bundleScript } from '../process/script';
import { localPath, logPath, type Profile } from '../profiles';
import { findRunningStack, serveControl, type Actions } from './control';
import { Emulators } from './emulators';
import { buildFunctions, warmUpFunctions } from './functions';
import { Sandbox } from './sandbox';

/** Each call to Firestore leaves much short-lived garbage, which a larger nursery collects less often. */
const ROOMY_HEAP = ['--min-semi-space-size=64', '--max-semi-space-size=64'];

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
    await this.startServers(savedData);
    await this.warmUp();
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

  /** Starts empty, and plays the demo scenario while the functions warm up. */
  async startWithScenario() {
    const { profile } = this;
    await step('Building the functions', () => buildFunctions());
    const [script, env] = await Promise.all([
      bundleScript(profile, 'dev/demo/load.ts'),
      localEnvironment(profile),
      this.startServers(),
    ]);
    const log = logPath(profile, 'scenario');
    const load = () =>
      run('The demo scenario did not load.', script.install(...ROOMY_HEAP), { env, log });
    await Promise.all([
      // It queues hundreds of back-dated e-mails, and sends the latest few itself.
      step('Loading the demo scenario', () => this.emulators.withoutTriggers(load)),
      this.warmUp(),
    ]);
  }

  private async startServers(savedData?: string) {
    const sandboxData = localPath(this.profile, 'sandbox');
    if (!savedData) rmSync(sandboxData, { recursive: true, force: true });
    mkdirSync(sandboxData, { recursive: true });
    await step('Starting the emulators and the sandbox', () =>
      Promise.all([this.emulators.start(savedData), this.sandbox.refresh()]),
    );
  }

  private async warmUp() {
    await step('Warming up the functions', () => warmUpFunctions(this.profile));
    this.isUp = true;
  }
}
