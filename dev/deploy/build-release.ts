import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { settings } from '@cobijo/domain/shared/settings';
import { deployedEnvironment } from '../launcher/environment';
import { step } from '../launcher/output';
import { fromRoot, shown } from '../launcher/paths';
import { node, run } from '../launcher/process/children';
import { productionConfig, type DeployedConfig } from './production-config';

/** Apart from the local builds, so that a deploy neither disturbs a running demo nor ships it. */
const FOLDER = fromRoot('.local/release');

export const RELEASE = {
  folder: FOLDER,
  web: join(FOLDER, 'web'),
  functions: join(FOLDER, 'functions'),
  /** The CLI reads a configuration's paths from the folder that it is in. */
  config: fromRoot('firebase.production.json'),
};

const readJson = (path: string): unknown => JSON.parse(readFileSync(fromRoot(path), 'utf8'));
const writeJson = (path: string, value: unknown) =>
  writeFileSync(path, JSON.stringify(value, null, 2));

/**
 * Cloud Build installs the folder alone, where the workspace's lockfile is out of sight. npm cuts a
 * copy of that down to the functions' own packages, so production runs the versions that were tested.
 */
async function buildFunctions(folder: string) {
  const build = node(fromRoot('functions/build.mjs'), '--out', join(folder, 'lib'));
  await run('The functions did not build.', build);
  const { exports, ...manifest } = readJson('functions/package.json') as Record<string, unknown>;
  writeJson(join(folder, 'package.json'), manifest);
  copyFileSync(fromRoot('package-lock.json'), join(folder, 'package-lock.json'));
  await run(
    "The functions' lockfile could not be written.",
    ['npm', 'install', '--package-lock-only', '--prefer-offline', '--no-audit', '--prefix', folder],
    { cwd: folder },
  );
}

function buildWeb(folder: string) {
  const env = {
    ...deployedEnvironment(settings.firebase.projectId),
    VITE_LOCAL_STACK: undefined,
    VITE_APP_CHECK: settings.appCheck ? 'on' : undefined,
    COBIJO_WEB_OUT: folder,
  };
  return run('The web app did not build.', ['npm', 'run', 'build', '-w', 'web'], { env });
}

export async function buildRelease() {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(RELEASE.functions, { recursive: true });
  await step('Building the functions', () => buildFunctions(RELEASE.functions));
  await step('Building the web app', () => buildWeb(RELEASE.web));
  const folders = { web: shown(RELEASE.web), functions: shown(RELEASE.functions) };
  const base = readJson('firebase.json') as DeployedConfig;
  writeJson(RELEASE.config, productionConfig(base, settings, folders));
}
