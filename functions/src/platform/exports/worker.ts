import { collections } from '@cobijo/domain/registry/collections';
import type { Checkpoint, ExportJob, StoredPiece } from '@cobijo/domain/registry/exports/records';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { transact, type Change } from '../change';
import type { Context } from '../context';
import { newId } from '../random';
import { read } from '../store';
import { writeTable } from '../tables/write-table';
import { readBatches, storeBatch } from './batches';
import { deletePieces, storePiece } from './job-files';
import { ended, inSeconds } from './job-store';
import { readTable, rowsIn, type Entry } from './read-table';
import { SnapshotLost, takeSnapshot } from './row-sources';
import type { Table } from './table';

/** A worker that has not reported for this long is taken for dead. */
export const LEASE_SECONDS = 90;
const RETRY_SECONDS = 30;
const MAX_ATTEMPTS = 4;

/** Reading takes most of a job's time. */
const SHARE_OF_READING = 0.8;
const REPORT_EVERY_MS = 2000;

const SIZES = { batchCharacters: 1_000_000, partBytes: 4 * 1024 * 1024 };

const KEPT_FAILING =
  'No pudimos preparar el archivo. Vuelva a exportarlo y, si falla otra vez, avise a quien mantiene el sistema.';

export interface WorkerOptions {
  open: (context: Context, job: ExportJob) => Promise<Table>;
  /** Asked after each checkpoint. When false, the job is left for the next worker. */
  hasTime: () => boolean;
  sizes?: typeof SIZES;
}

/** The job was stopped, or another worker took it over. */
class JobLost extends Error {}

const failed = (context: Context, problem: string) => ({ ...ended(context, 'failed'), problem });

/** Null when the job has ended, a living worker has it, or it is waiting after a failure. */
function claim(context: Context, exportId: string) {
  return transact(context, async (change) => {
    const job = await change.get(collections.exportJobs.doc(exportId));
    if (job?.status !== 'running') return null;
    if ((job.workerId || job.attempts > 0) && job.dueAt > change.at) return null;
    const lease = { workerId: newId(), dueAt: inSeconds(context, LEASE_SECONDS) };
    const claimed =
      job.attempts < MAX_ATTEMPTS
        ? { ...job, ...lease, attempts: job.attempts + 1 }
        : { ...job, ...failed(context, KEPT_FAILING) };
    change.set(collections.exportJobs, claimed);
    return claimed;
  });
}

class Worker {
  private readonly sizes: typeof SIZES;

  constructor(
    private readonly context: Context,
    private job: ExportJob,
    private readonly options: WorkerOptions,
  ) {
    this.sizes = options.sizes ?? SIZES;
  }

  /** Renews the lease. Nothing is saved once the job is no longer this worker's. */
  private async save(fields: Partial<ExportJob>, also?: (change: Change) => void) {
    const { context, job } = this;
    this.job = await transact(context, async (change) => {
      const current = await change.get(collections.exportJobs.doc(job.id));
      if (current?.workerId !== job.workerId) throw new JobLost();
      const saved = { ...current, dueAt: inSeconds(context, LEASE_SECONDS), ...fields };
      change.set(collections.exportJobs, saved);
      also?.(change);
      return saved;
    });
  }

  private release(seconds: number, fields: Partial<ExportJob> = {}) {
    return this.save({ ...fields, workerId: null, dueAt: inSeconds(this.context, seconds) });
  }

  /** Null when time ran out. A batch and the cursor past it are saved together, or not at all. */
  private async readRows(table: Table): Promise<Checkpoint | null> {
    const { context, job } = this;
    if (job.checkpoint?.cursor === null) return job.checkpoint;
    const snapshot = job.checkpoint?.snapshot ?? (await takeSnapshot(context));
    const batches = [...(job.checkpoint?.batches ?? [])];
    let count = job.checkpoint?.read ?? 0;
    let [waiting, characters]: [Entry[], number] = [[], 0];

    const saveCheckpoint = async (cursor: string | null) => {
      if (waiting.length > 0) batches.push(await storeBatch(context, job.id, waiting));
      [waiting, characters] = [[], 0];
      const checkpoint = { snapshot, cursor, read: count, batches };
      await this.save({ checkpoint, attempts: 0 });
      return checkpoint;
    };

    for await (const page of readTable(context, table, snapshot, job.checkpoint?.cursor)) {
      count += page.read;
      waiting = waiting.concat(page.entries);
      for (const [, rows] of page.entries) characters += rows.length;
      await this.save({ progress: SHARE_OF_READING * Math.min(count / job.size, 1) });
      if (characters < this.sizes.batchCharacters && this.options.hasTime()) continue;
      await saveCheckpoint(page.cursor);
      if (!this.options.hasTime()) return null;
    }
    return saveCheckpoint(null);
  }

  /** Reads no record again. When repeated it gives the same parts, which are already stored. */
  private async writeFile(table: Table, { batches, read: expected }: Checkpoint) {
    const { context, job } = this;
    const counts = { records: 0, rows: 0 };
    const rows = rowsIn(readBatches(context, job.id, batches, !!table.sortBy), counts);
    const parts: StoredPiece[] = [];
    let [chunks, size, reportedAt]: [Uint8Array[], number, number] = [[], 0, Date.now()];
    for await (const chunk of writeTable(job.format, table, rows)) {
      if (size >= this.sizes.partBytes) {
        parts.push(await storePiece(context, job.id, Buffer.concat(chunks)));
        [chunks, size] = [[], 0];
      }
      chunks.push(chunk);
      size += chunk.length;
      if (Date.now() - reportedAt < REPORT_EVERY_MS) continue;
      const written = counts.records / Math.max(expected, counts.records, 1);
      await this.save({ progress: SHARE_OF_READING + (1 - SHARE_OF_READING) * written });
      reportedAt = Date.now();
    }
    parts.push(await storePiece(context, job.id, Buffer.concat(chunks)));
    await this.save(
      { ...ended(context, 'ready'), parts, rows: counts.rows, progress: 1 },
      (change) => table.audit(change, { format: job.format, ...counts }),
    );
  }

  async work(): Promise<void> {
    try {
      const table = await this.options.open(this.context, this.job);
      const checkpoint = await this.readRows(table);
      await (checkpoint ? this.writeFile(table, checkpoint) : this.release(0));
    } catch (error) {
      if (error instanceof JobLost) throw error;
      if (error instanceof Refusal) return this.save(failed(this.context, error.message));
      if (error instanceof SnapshotLost) {
        if (this.job.hasStartedOver) return this.save(failed(this.context, KEPT_FAILING));
        await this.save({ checkpoint: null, progress: 0, hasStartedOver: true });
        return this.work();
      }
      await this.release(RETRY_SECONDS);
      throw error;
    }
  }
}

/** Takes a job from its last checkpoint as far as time allows. Any number may try at once. */
export async function continueExport(system: Context, exportId: string, options: WorkerOptions) {
  const job = await claim(system, exportId);
  if (!job) return;
  // It acts as whoever asked, so the audit entry is theirs.
  const context = { ...system, caller: { uid: job.requestedBy }, today: job.day };
  try {
    if (job.status === 'running') await new Worker(context, job, options).work();
  } catch (error) {
    if (!(error instanceof JobLost)) throw error;
  } finally {
    // This also takes what the worker stored after its job was stopped.
    const left = await read(system, collections.exportJobs.doc(exportId));
    if (left?.status !== 'running') await deletePieces(system, exportId, left?.parts);
  }
}
