import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { fromRoot, installedCommand } from '../launcher/paths';

interface Findings {
  diagnostics: { filename: string; code?: string; message: string }[];
}

const CONFIGURATION = ['.oxlintrc.json', 'dev/lint'];

function findingsIn(folder: string, files: string[]): Findings {
  const command = [installedCommand('oxlint'), '--format=json', ...files];
  const { stdout, stderr } = spawnSync(process.execPath, command, {
    cwd: folder,
    encoding: 'utf8',
    env: { ...process.env, OXLINT_TSGOLINT_PATH: installedCommand('tsgolint') },
  });
  if (!stdout.startsWith('{')) throw new Error(`The linter did not run: ${stdout}${stderr}`);
  return JSON.parse(stdout) as Findings;
}

/**
 * Lints each sample as if it were at its path, with the project's real configuration, and gives
 * the rules that it breaks. Starting the linter is the slow part, so it takes a whole table.
 */
export function lintSamples(samples: [path: string, code: string][]) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'cobijo-lint-')));
  try {
    for (const path of CONFIGURATION)
      cpSync(fromRoot(path), join(folder, path), { recursive: true });
    const written = samples.map(([path, code], index) => {
      // Numbered, since several samples may name one path.
      const file = join(dirname(path), `${index}-${basename(path)}`);
      mkdirSync(join(folder, dirname(file)), { recursive: true });
      writeFileSync(join(folder, file), code);
      return { path, code, file };
    });
    const { diagnostics } = findingsIn(
      folder,
      written.map(({ file }) => file),
    );
    return written.map(({ path, code, file }) => ({
      path,
      code,
      broken: diagnostics
        .filter(({ filename }) => filename === file)
        .map((finding) => finding.code ?? finding.message),
    }));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
