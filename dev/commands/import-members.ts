import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { readImport } from '@cobijo/domain/previous-system/import/read-import';
import { MAX_IMPORT_BYTES, TOO_LARGE } from '@cobijo/domain/previous-system/import/read-table';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { contextFor } from '@cobijo/functions/platform/context';
import { codeOf } from '@cobijo/functions/platform/log';
import { connect } from '@cobijo/functions/platform/services';
import { parseImportArguments } from '../import/arguments';
import { progressLine, reportOf } from '../import/report';
import { runImport } from '../import/run-import';
import { LauncherError } from '../launcher/output';

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'No existe.',
  EISDIR: 'Es una carpeta.',
  EACCES: 'No hay permiso para leerlo.',
};

async function bytesOf(name: string): Promise<Uint8Array> {
  // npm runs its scripts from the project's root, wherever the operator stands.
  const path = resolve(process.env.INIT_CWD ?? '.', name);
  let problem = TOO_LARGE;
  try {
    if ((await stat(path)).size <= MAX_IMPORT_BYTES) return await readFile(path);
  } catch (error) {
    problem = FILE_PROBLEMS[String(codeOf(error))] ?? 'No se pudo abrir.';
  }
  throw new Refusal('invalid', `${path}: ${problem}`);
}

function showProgress(done: number, total: number): void {
  const line = progressLine(done, total);
  if (line) console.error(line);
}

try {
  const { file, pending, apply, invite, dayOrder } = parseImportArguments(process.argv.slice(2));
  const bytes = await bytesOf(file);
  const pendingBytes = pending === undefined ? undefined : await bytesOf(pending);
  console.error(
    `${apply ? 'Importando en' : 'Vista previa para'} ${process.env.GCLOUD_PROJECT ?? ''}…`,
  );
  const context = await contextFor(connect(), 'system');
  const reading = await readImport(bytes, {
    today: context.today,
    pending: pendingBytes,
    dayOrder,
  });
  if (!reading.ok) throw new Refusal('invalid', reading.error);

  const { rows, warnings } = reading.value;
  // Said again at the end, but by then it is too late to press Ctrl-C.
  if (apply) for (const warning of warnings) console.error(warning);
  const options = { isPreview: !apply, invites: invite, onProgress: showProgress };
  const results = await runImport(context, rows, options);
  console.log(reportOf(results, warnings, !apply));
  process.exitCode = results.every(({ outcome }) => outcome) ? 0 : 1;
} catch (error) {
  if (!(error instanceof Refusal || error instanceof LauncherError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
