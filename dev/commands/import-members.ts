import { readImport } from '@cobijo/domain/previous-system/import/read-import';
import { MAX_IMPORT_BYTES, TOO_LARGE } from '@cobijo/domain/previous-system/import/read-table';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { contextFor } from '@cobijo/functions/platform/context';
import { connect } from '@cobijo/functions/platform/services';
import { parseImportArguments } from '../import/arguments';
import { progressLine, reportOf } from '../import/report';
import { runImport } from '../import/run-import';
import { readNamedFile } from '../launcher/named-file';
import { LauncherError } from '../launcher/output';

const bytesOf = (name: string) => readNamedFile(name, MAX_IMPORT_BYTES, TOO_LARGE);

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
