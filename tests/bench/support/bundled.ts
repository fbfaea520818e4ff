import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import functions from '../../../functions/package.json';

/** Bundles a script as the functions are, so that no TypeScript loader pads its memory. Gives its path. */
export async function bundled(script: URL): Promise<string> {
  const source = fileURLToPath(script);
  const outfile = fileURLToPath(
    new URL(`../../../.local/bench/${basename(source, '.ts')}.mjs`, import.meta.url),
  );
  await build({
    entryPoints: [source],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    external: Object.keys(functions.dependencies),
  });
  return outfile;
}
