// A whole job's peak memory: generated rows are sorted in Storage, merged, and stored as parts.
import './support/no-debug-log';
import { collections } from '@cobijo/domain/registry/collections';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import { deletePieces } from '@cobijo/functions/platform/exports/job-files';
import { tableOf } from '@cobijo/functions/platform/exports/table';
import { continueExport } from '@cobijo/functions/platform/exports/worker';
import { readFile } from '@cobijo/functions/platform/files/bucket';
import { privateStage, removeProject } from '../support/stages';
import { atMost, describeMachine } from './support/targets';

const ROWS = 1_000_000;
/** What the function that runs it is given. */
const FUNCTION_MIB = 512;
const PAGE = 1000;
const ID = 'bench';

const markOf = (number: number) => String(number).padStart(6, '0');

/** Every number below `ROWS` once, out of order. */
function* pages() {
  for (let first = 0; first < ROWS; first += PAGE) {
    const groups = Array.from({ length: PAGE }, (_, at) => [markOf(((first + at) * 7919) % ROWS)]);
    yield { groups, read: PAGE, cursor: String(first) };
  }
}

const table = tableOf<string>({
  title: 'Prueba',
  fileName: 'prueba',
  sheet: 'Prueba',
  columns: ['', 'Muñoz ', 'Calle de Ejemplo ', 'https://example.com/admin/users/'].map((text) => ({
    heading: 'Texto',
    width: 20,
    valueOf: (mark) => text + mark,
  })),
  sources: [{ count: () => Promise.resolve(ROWS), pages }],
  sortBy: (mark) => [mark],
  audit: () => undefined,
});

const stage = privateStage();
const context = stage.context('system');
const path = collections.exportJobs.doc(ID);
const job = { id: ID, status: 'running', format: 'csv', requestedBy: 'bench', day: stage.today };
await context.db.doc(path).set({ ...job, size: ROWS, attempts: 0 });
const started = performance.now();
await continueExport(context, ID, { open: () => Promise.resolve(table), hasTime: () => true });
const seconds = Math.round((performance.now() - started) / 1000);
const peakMiB = process.resourceUsage().maxRSS / 1024;

const { parts } = await stage.get(path);
let next = -1;
for (const { sha256 } of parts) {
  const bytes = await readFile(context, storagePaths.exportPiece(ID, sha256));
  for (const line of String(bytes).trimEnd().split('\r\n'))
    if (next++ >= 0 && !line.startsWith(markOf(next - 1))) throw new Error(`Row ${next} is wrong`);
}
if (next !== ROWS) throw new Error(`The file has ${next} rows`);
await deletePieces(context, ID);
await removeProject(stage);

console.log(`${describeMachine()}\n${parts.length} parts in ${seconds} s`);
atMost(`Peak MiB of a job of ${ROWS.toLocaleString('en')} rows`, peakMiB, FUNCTION_MIB);
