// Builds the site into COBIJO_WEB_OUT (web/dist by default): one prerendered file for each public
// page, and an empty shell for every other address. Builds into different folders share no files.
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build, type Manifest, type Plugin } from 'vite';
import { SAMPLE_CONTENT } from '../src/content/samples';
import { checkChunkPaths, CHUNK_GROUPS } from './chunk-groups';
import { AFTER_POSTER, fontPreload, holdScriptsForPoster, moduleTags } from './head-tags';
import { buildServiceWorker } from './service-worker';

interface Rendered {
  file: string;
  head: string;
  body: string;
  modules: string[];
  tag?: string;
}

interface Renderer {
  renderDocuments: () => Promise<Rendered[]>;
  SITE_FILES: Record<string, string>;
}

const MANIFEST = 'manifest.json';

const root = fileURLToPath(new URL('..', import.meta.url));
const outDir = process.env.COBIJO_WEB_OUT ?? join(root, 'dist');
const sourceList = process.env.COBIJO_WEB_SOURCES;

/** Writes which sources each script holds, so that a benchmark can tell who downloads what. */
const listSources = (file: string): Plugin => ({
  name: 'list-sources',
  writeBundle(_, bundle) {
    const scripts = Object.values(bundle)
      .filter((each) => each.type === 'chunk')
      .map(({ fileName, moduleIds }) => [
        basename(fileName),
        moduleIds.map((id) => relative(join(root, '..'), id)),
      ]);
    return writeFile(file, JSON.stringify(Object.fromEntries(scripts)));
  },
});

async function buildForBrowsers() {
  const input = { index: join(root, 'index.html'), 'after-poster': join(root, AFTER_POSTER) };
  const output = { codeSplitting: { groups: CHUNK_GROUPS } };
  await build({
    root,
    plugins: [checkChunkPaths, sourceList ? listSources(sourceList) : null],
    build: { outDir, emptyOutDir: true, manifest: MANIFEST, rolldownOptions: { input, output } },
  });
  const manifest = JSON.parse(await readFile(join(outDir, MANIFEST), 'utf8')) as Manifest;
  await rm(join(outDir, MANIFEST));
  return manifest;
}

async function prerender() {
  const scratch = await mkdtemp(join(tmpdir(), 'cobijo-prerender-'));
  try {
    await build({
      root,
      logLevel: 'warn',
      publicDir: false,
      ssr: { noExternal: true },
      build: {
        ssr: 'src/prerender.tsx',
        outDir: scratch,
        emptyOutDir: true,
        rolldownOptions: { output: { entryFileNames: '[name].mjs', chunkFileNames: '[hash].mjs' } },
      },
    });
    const renderer = (await import(pathToFileURL(join(scratch, 'prerender.mjs')).href)) as Renderer;
    return { documents: await renderer.renderDocuments(), siteFiles: renderer.SITE_FILES };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

// Set before Vite reads it: a test runner's own value would bring in React's development build.
process.env.NODE_ENV = 'production';

const manifest = await buildForBrowsers();
const template = await readFile(join(outDir, 'index.html'), 'utf8');

const { documents, siteFiles } = await prerender();

for (const [file, text] of Object.entries(siteFiles)) await writeFile(join(outDir, file), text);

for (const { file, head, body, modules, tag } of documents) {
  const preloads = moduleTags(
    manifest,
    modules.map((module) => `src/${module}`),
  );
  // Functions, because "$" in a replacement string is special and prices are full of them.
  const html = template
    .replace(/(?<=<html lang=")[^"]+/, (spanish) => tag ?? spanish)
    .replace('<!--head-->', () => head + fontPreload(manifest))
    .replace('</head>', () => `${preloads}</head>`)
    // A prerendered page can be read without its script, so what paints it downloads first.
    .replace(/<script type="module"|<link rel="modulepreload"/g, (start) =>
      body ? `${start} fetchpriority="low"` : start,
    )
    .replace('<div id="root"></div>', () => `<div id="root">${body}</div>`);
  await mkdir(dirname(join(outDir, file)), { recursive: true });
  await writeFile(join(outDir, file), holdScriptsForPoster(manifest, html));
}

await buildServiceWorker(root, outDir, manifest);

if (!process.env.VITE_LOCAL_STACK && SAMPLE_CONTENT.length > 0) {
  console.warn(
    `Warning: the site still shows sample content: ${SAMPLE_CONTENT.join(', ')}. Replace it in web/src/content/samples.ts.`,
  );
}
