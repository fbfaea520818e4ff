import { localEnvironment } from '../environment';
import { Child } from '../process/children';
import { bundleScript } from '../process/script';
import { shutDownIfItEnds } from '../process/shutdown';
import { answersOk, waitUntilReady } from '../process/wait';
import { localPath, logPath, origin, type Profile } from '../profiles';

const NAME = 'The sandbox';

/** The process that stands in for Mercado Pago, SendGrid and reCAPTCHA, and keeps the clock. */
export class Sandbox {
  private server: Child | undefined;
  private runningCode: string | undefined;

  constructor(private readonly profile: Profile) {}

  /** Starts it, or starts it again if its code has changed. */
  async refresh() {
    const { profile } = this;
    const script = await bundleScript(profile, 'dev/sandbox/main.ts');
    if (script.version === this.runningCode) return;
    await this.stop();
    const env = await localEnvironment(profile);
    const server = new Child(script.install(), {
      env: { ...env, COBIJO_SANDBOX_DATA: localPath(profile, 'sandbox') },
      log: logPath(profile, 'sandbox'),
    });
    this.server = server;
    await waitUntilReady(server, NAME, () => answersOk(`${origin(profile.ports.sandbox)}/health`));
    shutDownIfItEnds(server, NAME);
    this.runningCode = script.version;
  }

  async stop() {
    this.runningCode = undefined;
    await this.server?.stop();
  }
}
