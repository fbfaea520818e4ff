import { join } from 'node:path';
import { build, type Manifest } from 'vite';
import { injectManifest } from 'workbox-build';
import { filesOf } from './head-tags';

/** The lazy modules that the account can ask for. What a screen loads on demand is left out. */
const ACCOUNT_MODULES = [
  /^src\/app\/routes\/private-routes\.tsx$/,
  /^src\/app\/routes\/session-routes\.tsx$/,
  /^src\/lib\/session\/session-feed\.ts$/,
  /^src\/features\/customer\/account\//,
  /^src\/features\/(auth|customer)\/(?!purchase\/).*-pages?\.tsx$/,
];

function accountFiles(manifest: Manifest) {
  const modules = ACCOUNT_MODULES.flatMap((pattern) => {
    const found = Object.keys(manifest).filter((source) => pattern.test(source));
    if (found.length === 0) throw new Error(`The build holds no chunk for ${pattern.source}`);
    return found;
  });
  return filesOf(manifest, ['index.html', ...modules]);
}

/** Writes sw.js, with the list of what it stores. Call it once every page is written. */
export async function buildServiceWorker(root: string, outDir: string, manifest: Manifest) {
  await build({
    root,
    logLevel: 'warn',
    publicDir: false,
    build: {
      outDir,
      emptyOutDir: false,
      rolldownOptions: {
        input: join(root, 'src/service-worker.ts'),
        output: { format: 'iife', entryFileNames: 'sw.js' },
      },
    },
  });
  const worker = join(outDir, 'sw.js');
  const { warnings } = await injectManifest({
    swSrc: worker,
    swDest: worker,
    globDirectory: outDir,
    globPatterns: ['app.html', 'favicon.svg', 'assets/*.woff2', ...accountFiles(manifest)],
    dontCacheBustURLsMatching: /^assets\//,
    // Hosting serves a page without its extension.
    manifestTransforms: [
      (entries) => ({
        manifest: entries.map((each) => ({ ...each, url: `/${each.url.replace(/\.html$/, '')}` })),
      }),
    ],
  });
  if (warnings.length > 0) throw new Error(warnings.join('\n'));
}
