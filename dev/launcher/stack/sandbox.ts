import { build } from 'esbuild';
import { localEnvironment } from '../environment';
import { LauncherError } from '../output';
import { ownCodeOnly } from '../own-code-only';
import { fromRoot } from '../paths';
import { Child, tsx } from '../process/children';
import { shutDownIfItEnds } from '../process/shutdown';
import { answersOk, waitUntilReady } from '../process/wait';
import { localPath, logPath, origin, type Profile } from '../profiles';

const NAME = 'The sandbox';
const MAIN = fromRoot('dev/sandbox/main.ts');

/** A hash of the code that the sandbox really imports, so other edits do not restart it. */
async function codeHash(): Promise<string | undefined> {
  const { outputFiles } = await build({
    entryPoints: [MAIN],
    bundle: true,
    write: false,
    format: 'esm',
    platform: 'node',
    logLevel: 'silent',
    plugins: [ownCodeOnly],
  }).catch((error: unknown) => {
    throw new LauncherError(`${NAME} does not compile. ${String(error)}`);
  });
  return outputFiles[0]?.hash;
}

/** The process that stands in for Mercado Pago, SendGrid and reCAPTCHA, and keeps the clock. */
export class Sandbox {
  private server: Child | undefined;
  private runningCode: string | undefined;

  constructor(private readonly profile: Profile) {}

  /** Starts it, or starts it again if its code has changed. */
  async refresh() {
    const code = await codeHash();
    if (code === this.runningCode) return;
    await this.stop();
    const { profile } = this;
    const env = await localEnvironment(profile);
    const server = new Child(tsx(MAIN), {
      env: { ...env, COBIJO_SANDBOX_DATA: localPath(profile, 'sandbox') },
      log: logPath(profile, 'sandbox'),
    });
    this.server = server;
    await waitUntilReady(server, NAME, () => answersOk(`${origin(profile.ports.sandbox)}/health`));
    shutDownIfItEnds(server, NAME);
    this.runningCode = code;
  }

  async stop() {
    this.runningCode = undefined;
    await this.server?.stop();
  }
}
