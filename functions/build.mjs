// Bundles src/ into lib/. Cloud Build installs this folder alone, so the workspace's own code goes
// into the bundle and only the dependencies of package.json stay outside.
//
//   --watch            rebuild whenever a source changes
//   --keep-old-chunks  for a running emulator, whose workers may still import them
//   --out FOLDER       instead of lib/; whatever else is there is deleted
import { context } from 'esbuild';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const here = fileURLToPath(new URL('.', import.meta.url));
const { dependencies } = JSON.parse(readFileSync(join(here, 'package.json'), 'utf8'));
const { values: flags } = parseArgs({
  options: {
    watch: { type: 'boolean' },
    'keep-old-chunks': { type: 'boolean' },
    out: { type: 'string' },
  },
});
const outdir = flags.out ? resolve(flags.out) : join(here, 'lib');

/** Any write makes the emulator reload, so unchanged files are left alone. */
function writeIfChanged({ path, contents }) {
  if (existsSync(path) && readFileSync(path).equals(contents)) return;
  const draft = join(outdir, `.draft-${process.pid}`);
  writeFileSync(draft, contents);
  renameSync(draft, path);
}

function publish(files) {
  mkdirSync(outdir, { recursive: true });
  // The entry point goes last, so that it never names a chunk that is not there yet.
  const isEntry = (file) => file.path === join(outdir, 'index.js');
  files.filter((file) => !isEntry(file)).forEach(writeIfChanged);
  files.filter(isEntry).forEach(writeIfChanged);
  if (flags.watch || flags['keep-old-chunks']) return;
  for (const path of readdirSync(outdir).map((name) => join(outdir, name))) {
    if (!files.some((file) => file.path === path)) rmSync(path, { recursive: true, force: true });
  }
}

const bundler = await context({
  absWorkingDir: here,
  // The thread is started by its file's name, from beside the chunks.
  entryPoints: { index: 'src/index.ts', 'reader-thread': 'src/platform/pdf/reader-thread.js' },
  outdir,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  sourcemap: true,
  external: Object.keys(dependencies),
  write: false,
  logLevel: flags.watch ? 'info' : 'warning',
  plugins: [
    {
      name: 'publish',
      setup(build) {
        build.onEnd(({ errors, outputFiles }) => {
          if (errors.length === 0) publish(outputFiles);
        });
      },
    },
  ],
});

if (flags.watch) {
  await bundler.watch();
} else {
  // esbuild has already printed the errors.
  await bundler.rebuild().catch(() => (process.exitCode = 1));
  await bundler.dispose();
}
