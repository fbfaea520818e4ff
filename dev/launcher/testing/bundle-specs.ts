import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { keepModuleUrls } from '../keep-module-urls';
import { LauncherError } from '../output';
import { ownCodeOnly } from './own-code-only';
import { fromRoot } from '../paths';
import { listFiles } from '../stack/files';

const SPECS = fromRoot('tests/e2e');

/**
 * Bundles the browser tests, and gives their folder. They import the whole back end, which
 * Playwright takes seconds to load file by file in each of its processes. Through the source maps,
 * its filters and its reports still name the sources.
 */
export async function bundleSpecs() {
  // Other runs may be sharing the checkout.
  const outdir = fromRoot('.local', `specs-${process.pid}`);
  process.once('exit', () => rmSync(outdir, { recursive: true, force: true }));
  await build({
    entryPoints: listFiles(SPECS).filter((file) => file.endsWith('.spec.ts')),
    outbase: SPECS,
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    sourcemap: true,
    sourcesContent: false,
    logLevel: 'silent',
    plugins: [ownCodeOnly, keepModuleUrls],
  }).catch((error: unknown) => {
    throw new LauncherError(`The browser tests do not compile. ${String(error)}`);
  });
  return outdir;
}
