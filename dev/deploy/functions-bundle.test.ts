import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { dependencies } from '../../functions/package.json';
import { sampleDeclaration } from '../demo/sample-declaration';
import { fromRoot } from '../launcher/paths';
import { listFiles } from '../launcher/stack/files';
import { scanBundle } from './scan-bundle';

// In the checkout every workspace's packages resolve. Once deployed, only the declared ones do.
const upload = mkdtempSync(join(tmpdir(), 'cobijo-functions-'));
const folder = join(upload, 'lib');
const built = (extension: string) => listFiles(folder).filter((file) => file.endsWith(extension));

beforeAll(() => {
  execFileSync(process.execPath, [fromRoot('functions/build.mjs'), '--out', folder]);
});
afterAll(() => rmSync(upload, { recursive: true }));

test('the bundle imports only declared packages, and all of them come from the registry', async () => {
  const { metafile } = await build({
    entryPoints: built('.js'),
    outdir: folder,
    allowOverwrite: true,
    write: false,
    metafile: true,
    bundle: true,
    external: ['*'],
    format: 'esm',
    platform: 'node',
  });
  const packages = Object.values(metafile.inputs)
    .flatMap(({ imports }) => imports.map(({ path }) => path))
    .filter((path) => !path.startsWith('.') && !isBuiltin(path))
    .map((path) => /^(@[^/]+\/)?[^/]+/.exec(path)![0]);

  expect(packages).toEqual(expect.arrayContaining(['firebase-functions', 'mercadopago']));
  expect(packages.filter((name) => !(name in dependencies))).toEqual([]);
  for (const [name, range] of Object.entries(dependencies))
    expect(`${name} ${range}`).toMatch(/^(?!@cobijo\/)\S+ [~^]?\d/);
});

test('only our own production code is bundled', () => {
  const sources = built('.map').flatMap(
    (map): string[] => JSON.parse(readFileSync(map, 'utf8')).sources,
  );
  const strangers = sources
    .map((source) => join(folder, source))
    .filter(
      (path) =>
        !/\/(domain\/src|functions\/src)\/|\/settings\.json$/.test(path) ||
        path.includes('/node_modules/'),
    );

  expect(sources.length).toBeGreaterThan(100);
  expect(strangers).toEqual([]);
});

test('the thread that reads PDFs is beside the code that starts it, and runs from there', async () => {
  copyFileSync(fromRoot('functions/package.json'), join(upload, 'package.json'));
  symlinkSync(fromRoot('node_modules'), join(upload, 'node_modules'), 'junction');
  const [starter = '', name = ''] = built('.js').flatMap((file) => {
    const named = /new Worker\(new URL\("(.+?)"/.exec(readFileSync(file, 'utf8'))?.[1];
    return named ? [file, named] : [];
  });
  const thread = new Worker(join(dirname(starter), name), { execArgv: [] });
  onTestFinished(async () => {
    await thread.terminate();
  });
  await once(thread, 'message');

  thread.postMessage({ bytes: await sampleDeclaration(), question: 'hasMarks', maxPages: 6 });
  expect(await once(thread, 'message')).toEqual([{ ok: true, value: true }]);
});

test('it holds no secret and no demo account', () => {
  expect(scanBundle(folder, 'functions')).toEqual([]);
});
