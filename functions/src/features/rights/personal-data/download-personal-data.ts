import { FILE_EXTENSIONS } from '@cobijo/domain/shared/files/uploads';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { noSuchFile, readRecordedFile, type Download } from '../../../platform/files/download';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import { uidOf } from '../../../platform/access';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { limitRate } from '../../../platform/rate-limit';
import { read } from '../../../platform/store';
import { gatherRecords, type Gathered } from './gather';
import { writeSummary } from './summary';

/** Hosting cuts a response at 32 MB. */
const MAX_FILE_BYTES = 25 * 1024 * 1024;

type Source = [name: string, path: string];

function sourcesOf(member: Member, records: Gathered): Source[] {
  const sources = records.declarations.map(({ declaredOn, sha256 }): Source => [
    `declaraciones/${declaredOn}-${sha256.slice(0, 8)}.pdf`,
    storagePaths.declaration(member.id, sha256),
  ]);
  for (const { claimedPaidOn, receipt } of records.transfers) {
    if (!receipt) continue;
    const name = `${claimedPaidOn}-${receipt.sha256.slice(0, 8)}.${FILE_EXTENSIONS[receipt.contentType] ?? 'bin'}`;
    sources.push([`transferencias/${name}`, storagePaths.receipt(member.id, receipt.sha256)]);
  }
  return sources;
}

async function readFiles(context: Context, sources: Source[]) {
  const files = new Map<string, Uint8Array>();
  const omitted: string[] = [];
  let room = MAX_FILE_BYTES;
  for (const [name, path] of new Map(sources)) {
    const bytes = room > 0 ? await readRecordedFile(context, path) : null;
    room -= bytes?.length ?? 0;
    if (bytes && room >= 0) files.set(name, bytes);
    else omitted.push(name);
  }
  return { files, omitted };
}

/** The caller's own data, as a ZIP: a summary, every record, and the files that they handed in. */
export async function downloadPersonalData(context: Context): Promise<Download> {
  const uid = uidOf(context);
  await limitRate(context, 'dataDownloadsByUser', uid);
  const member = await read(context, collections.members.doc(uid));
  if (!member) throw noSuchFile();
  const records = await gatherRecords(context, member);
  const { files, omitted } = await readFiles(context, sourcesOf(member, records));
  const summary = writeSummary(context, member, records, { included: [...files.keys()], omitted });
  const { strToU8, zipSync } = await import('fflate');
  const contents = {
    'resumen.txt': strToU8(summary),
    'datos.json': strToU8(JSON.stringify(records, null, 2)),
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
