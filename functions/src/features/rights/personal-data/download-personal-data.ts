import { withHealth } from '@cobijo/domain/cover/health/with-health';
import { collections } from '@cobijo/domain/registry/collections';
import type { FileToDownload } from '@cobijo/domain/shared/personal-data/declaration';
import { uidOf } from '../../../platform/access';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { noSuchFile, readRecordedFile, type Download } from '../../../platform/files/download';
import { oneBuildAtATime } from '../../../platform/files/memory-gate';
import { limitRate } from '../../../platform/rate-limit';
import { read } from '../../../platform/store';
import { personOf } from './find-records';
import { contentsOf, filesOf, gatherParts } from './gather';
import { writeSummary } from './summary';

/** Hosting cuts a response at 32 MB. */
const MAX_FILE_BYTES = 25 * 1024 * 1024;

async function readFiles(context: Context, wanted: FileToDownload[]) {
  const files = new Map<string, Uint8Array>();
  const omitted: string[] = [];
  let room = MAX_FILE_BYTES;
  for (const [name, path] of new Map(wanted.map(({ name, path }) => [name, path]))) {
    const bytes = room > 0 ? await readRecordedFile(context, path) : null;
    room -= bytes?.length ?? 0;
    if (bytes && room >= 0) files.set(name, bytes);
    else omitted.push(name);
  }
  return { files, omitted };
}

async function zipPersonalData(context: Context): Promise<Download> {
  const uid = uidOf(context);
  const member = await read(context, collections.members.doc(uid));
  if (!member) throw noSuchFile();
  const person = personOf(member, member.producer?.id);
  const health = await read(context, collections.familyHealth.doc(uid));
  // Release 1.0.0 handed out a relative's health facts inside the account, so they stay there too.
  const parts = (await gatherParts(context, person)).map((part) =>
    part.rule.key === 'account'
      ? { ...part, records: [withHealth(member, health?.relatives)] }
      : part,
  );
  const { files, omitted } = await readFiles(context, filesOf(parts, person));
  const summary = writeSummary(context, member, parts, { included: [...files.keys()], omitted });
  const { strToU8, zipSync } = await import('fflate');
  const contents = {
    'resumen.txt': strToU8(summary),
    'datos.json': strToU8(JSON.stringify(contentsOf(parts, person), null, 2)),
    ...Object.fromEntries(files),
  };
  await transact(context, (change) => {
    change.audit('data-downloaded', uid);
    return Promise.resolve();
  });
  return {
    contentType: 'application/zip',
    fileName: `mis-datos-${context.today}.zip`,
    // PDFs and pictures are already compressed.
    bytes: zipSync(contents, { level: 0 }),
  };
}

/** The caller's own data, as a ZIP: a summary, every record, and the files that they handed in. */
export async function downloadPersonalData(context: Context): Promise<Download> {
  await limitRate(context, 'dataDownloadsByUser', uidOf(context));
  return oneBuildAtATime(() => zipPersonalData(context));
}
