import { collections } from '@cobijo/domain/registry/collections';
import {
  MAX_JOBS_IN_ALL,
  MAX_JOBS_OF_USER,
  MAX_RECORDS_AT_ONCE,
} from '@cobijo/domain/registry/exports/limits';
import type { ExportJob } from '@cobijo/domain/registry/exports/records';
import { queries } from '@cobijo/domain/registry/queries';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { uidOf } from '../../platform/access';
import { transact, type Change } from '../../platform/change';
import { exportAtOnce } from '../../platform/exports/export-at-once';
import { sizeOfTable } from '../../platform/exports/read-table';
import type { Operation } from '../../platform/operation';
import { limitRate } from '../../platform/rate-limit';
import { stored } from '../../platform/store';
import { permittedTable } from './tables';

const isSameExport = (a: ExportJob, b: ExportJob) =>
  a.requestedBy === b.requestedBy &&
  a.table === b.table &&
  a.format === b.format &&
  a.params === b.params;

/** Gives the id of the job to follow, which is the earlier one when the same is asked for again. */
async function enqueue(change: Change, job: ExportJob): Promise<string> {
  const earlier = await change.get(collections.exportJobs.doc(job.id));
  if (earlier && !isSameExport(earlier, job))
    throw new Refusal('conflict', 'Ese pedido ya se usó para otra exportación.');
  if (earlier) return earlier.id;
  const running = await change.list(queries.runningExportJobs());
  const twin = running.find((other) => isSameExport(other, job));
  if (twin) return twin.id;
  if (running.filter((other) => other.requestedBy === job.requestedBy).length >= MAX_JOBS_OF_USER)
    throw new Refusal(
      'too-frequent',
      `Ya tiene ${MAX_JOBS_OF_USER} exportaciones en preparación, que es el máximo. Espere a que termine una, o cancélela.`,
    );
  if (running.length >= MAX_JOBS_IN_ALL)
    throw new Refusal(
      'too-frequent',
      `Hay ${MAX_JOBS_IN_ALL} exportaciones en preparación, que es el máximo. Vuelva a intentar en unos minutos.`,
    );
  change.create(collections.exportJobs, job);
  return job.id;
}

export const startExport: Operation<'startExport'> = {
  // Each table says who may have it.
  access: 'anyone',
  async run(context, { requestId, table: name, format, params: input }) {
    const uid = uidOf(context);
    const { params, open } = await permittedTable(context, name, input);
    await limitRate(context, 'exportsByUser', uid);
    const table = await open();
    const size = await sizeOfTable(context, table);
    if (size <= MAX_RECORDS_AT_ONCE) {
      const { bytes, ...file } = await exportAtOnce(context, table, format);
      return { kind: 'file', ...file, base64: bytes.toString('base64') };
    }
    const exportId = await transact(context, (change) =>
      enqueue(change, {
        ...stored(requestId),
        table: name,
        params: JSON.stringify(params),
        format,
        title: table.title,
        fileName: `${table.fileName}.${format}`,
        requestedBy: uid,
        requestedAt: change.at,
        day: change.today,
        status: 'running',
        size,
        progress: 0,
        dueAt: change.at,
        workerId: null,
        attempts: 0,
        checkpoint: null,
        parts: [],
        rows: 0,
      }),
    );
    return { kind: 'job', exportId };
  },
};
