import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { localEnvironment } from '../environment';
import { step } from '../output';
import { fromRoot, installedCommand } from '../paths';
import { Child, node, run } from '../process/children';
import { shutDownIfItEnds } from '../process/shutdown';
import { answersOk, waitUntilReady } from '../process/wait';
import {
  HOST,
  localPath,
  logPath,
  origin,
  PROJECT_ID,
  sharingWebBuild,
  type Profile,
} from '../profiles';
import { fingerprint, listFiles } from './files';

const SOURCES = ['web', 'domain/src', 'settings.json', 'package-lock.json'];

/** The stacks that a profile's build can talk to. A page picks the one that served it. */
function localStacks(profile: Profile): string {
  const stacks = sharingWebBuild(profile).map(({ ports }) => {
    const { site, auth, firestore, storage, functions, sandbox } = ports;
    return {
      projectId: PROJECT_ID,
      host: HOST,
      site,
      auth,
      firestore,
      storage,
      functions,
      sandbox,
    };
  });
  return JSON.stringify(stacks);
}

/**
 * Moves a finished build into the folder being served, assets first, so no request ever sees half
 * a build. Old assets stay, because pages that are already open may still ask for them.
 */
export function publishBuild(draft: string, served: string) {
  const namesIn = (folder: string) => listFiles(folder).map((file) => relative(folder, file));
  const isAsset = (name: string) => name.startsWith('assets/');
  const built = namesIn(draft);
  for (const name of [...built.filter(isAsset), ...built.filter((each) => !isAsset(each))]) {
    mkdirSync(dirname(join(served, name)), { recursive: true });
    renameSync(join(draft, name), join(served, name));
  }
  for (const name of namesIn(served)) {
    if (!isAsset(name) && !built.includes(name)) rmSync(join(served, name));
  }
}

export const sourceListOf = (profile: Profile) => localPath(profile, 'web-sources.json');

/** Builds the web app for a profile, unless the last build is still current. */
export async function buildWeb(profile: Profile, { isBeingServed }: { isBeingServed: boolean }) {
  const sources = SOURCES.flatMap((path) => listFiles(fromRoot(path)));
  const version =
    fingerprint(sources.filter((file) => !/\.test\.tsx?$/.test(file))) + localStacks(profile);
  const served = localPath(profile, 'web');
  const stamp = localPath(profile, 'web.version');
  const isCurrent = existsSync(stamp) && readFileSync(stamp, 'utf8') === version;
  if (isCurrent && listFiles(served).length > 0) return;

  const draft = localPath(profile, 'web-draft');
  rmSync(draft, { recursive: true, force: true });
  const env = {
    ...(await localEnvironment(profile)),
    NODE_ENV: undefined,
    COBIJO_WEB_OUT: draft,
    COBIJO_WEB_SOURCES: sourceListOf(profile),
    VITE_LOCAL_STACK: localStacks(profile),
  };
  await step('Building the web app', () =>
    run('The web app did not build.', ['npm', 'run', 'build', '-w', 'web'], {
      env,
      log: logPath(profile, 'web-build'),
    }),
  );
  rmSync(stamp, { force: true });
  if (!isBeingServed) rmSync(join(served, 'assets'), { recursive: true, force: true });
  publishBuild(draft, served);
  writeFileSync(stamp, version);
}

/** Serves the sources with hot reload on the app's address, in front of the Hosting emulator. */
export async function startVite(profile: Profile) {
  const { site, hosting } = profile.ports;
  const flags = ['--host', HOST, '--port', String(site), '--strictPort', '--logLevel', 'warn'];
  const vite = new Child(node(installedCommand('vite'), ...flags, '--clearScreen', 'false'), {
    cwd: fromRoot('web'),
    visible: true,
    env: {
      ...(await localEnvironment(profile)),
      // Outside CI, Vite quits when its input closes, and it is given none.
      CI: 'true',
      VITE_LOCAL_STACK: localStacks(profile),
      COBIJO_HOSTING_URL: origin(hosting),
    },
  });
  await waitUntilReady(vite, 'Vite', () => answersOk(`${origin(site)}/@vite/client`));
  shutDownIfItEnds(vite, 'Vite');
}
