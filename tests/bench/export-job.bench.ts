// A whole job's peak memory: generated rows are sorted in Storage, merged, and stored as parts.
import './support/no-debug-log';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { collections } from '@cobijo/domain/registry/collections';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import { deletePieces } from '@cobijo/functions/platform/exports/job-files';
import { readFile } from '@cobijo/functions/platform/files/bucket';
import { privateStage, projectIdOf, removeProject } from '../support/stages';
import { bundled } from './support/bundled';
import { atMost, describeMachine } from './support/targets';

const ROWS = 1_000_000;
const MAX_MB = 300;
const ID = 'bench';

const stage = privateStage();
const context = stage.context('system');
const path = collections.exportJobs.doc(ID);
const job = { id: ID, status: 'running', format: 'csv', requestedBy: 'bench', day: stage.today };
await context.db.doc(path).set({ ...job, size: ROWS, attempts: 0 });

const config = { projectId: projectIdOf(stage), storageBucket: stage.services.bucket.name };
const bundle = await bundled(new URL('export-job/work.ts', import.meta.url));
const started = performance.now();
const child = fork(bundle, [JSON.stringify({ config, id: ID, rows: ROWS })], { execArgv: [] });
let peakMB = NaN;
child.on('message', (message) => (peakMB = Number(message)));
await once(child, 'close');
const seconds = Math.round((performance.now() - started) / 1000);

const { parts } = await stage.get(path);
let next = -1;
for (const { sha256 } of parts) {
  const bytes = await readFile(context, storagePaths.exportPiece(ID, sha256));
  for (const line of String(bytes).trimEnd().split('\r\n'))
    if (next++ >= 0 && !line.startsWith(String(next - 1).padStart(6, '0')))
      throw new Error(`Row ${next} is wrong`);
}
if (next !== ROWS) throw new Error(`The file has ${next} rows`);
await deletePieces(context, ID);
await removeProject(stage);

console.log(`${describeMachine()}\n${parts.length} parts in ${seconds} s`);
atMost(`Peak MB of a job of ${ROWS.toLocaleString('en')} rows`, peakMB, MAX_MB);
