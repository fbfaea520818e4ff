import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { keepModuleUrls } from '../keep-module-urls';
import { LauncherError } from '../output';
import { fromRoot } from '../paths';
import { localPath, type Profile } from '../profiles';
import { node, type CommandLine } from './children';

/**
 * Leaves packages out of the bundle, and names each by its file: a workspace may have a version of
 * its own, which the bundle would not find from where it lies.
 */
const packagesByPath: Plugin = {
  name: 'packages-by-path',
  setup(bundler) {
    const isResolving = Symbol('resolving');
    bundler.onResolve({ filter: /^[^./]/ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData === isResolving || path.startsWith('@cobijo/')) return undefined;
      const found = await bundler.resolve(path, { kind, resolveDir, pluginData: isResolving });
      if (found.external || found.errors.length > 0) return found;
      return { path: pathToFileURL(found.path).href, external: true };
    });
  },
};

interface Script {
  /** Changes only with the code that the script really imports. */
  version: string;
  /** Writes the bundle over the previous one, and gives the command that runs it. */
  install: (...nodeFlags: string[]) => CommandLine;
}

/** Bundles a script that imports the back end, which tsx takes seconds to load file by file. */
export async function bundleScript(profile: Profile, entry: string): Promise<Script> {
  const outdir = localPath(profile, 'scripts', entry.replace(/\W+/g, '-'));
  const { outputFiles } = await build({
    absWorkingDir: fromRoot(),
    entryPoints: [entry],
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    write: false,
    format: 'esm',
    platform: 'node',
    // Only what Node itself would choose from a package.
    conditions: [],
    mainFields: ['main'],
    logLevel: 'silent',
    plugins: [packagesByPath, keepModuleUrls],
  }).catch((error: unknown) => {
    throw new LauncherError(`${entry} does not compile. ${String(error)}`);
  });
  return {
    version: outputFiles.map(({ hash }) => hash).join(),
    install(...nodeFlags) {
      rmSync(outdir, { recursive: true, force: true });
      mkdirSync(outdir, { recursive: true });
      for (const { path, contents } of outputFiles) writeFileSync(path, contents);
      return node(...nodeFlags, join(outdir, `${basename(entry, '.ts')}.mjs`));
    },
  };
}
