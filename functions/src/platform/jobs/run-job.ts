import { collections } from '@cobijo/domain/registry/collections';
import type { JobRun } from '@cobijo/domain/registry/jobs/records';
import type { Stored } from '@cobijo/domain/shared/storage/stored';
import { signalActivity } from '../activity';
import type { Context } from '../context';
import { describeError, logFailure } from '../log';
import { newId } from '../random';
import { stored, toQuery } from '../store';
import type { Job, JobRunner, Task } from './job';
import { reviewJobFaults } from './job-faults';

/** Large, because a query costs far more than a record of it. Admins see progress more often. */
export const PAGE_SIZE = 500;
const PROGRESS_EVERY = 100;
export const RECORDS_AT_ONCE = 8;
const FAILURES_KEPT = 50;
const RUN_KEPT_MS = 90 * 86_400_000;

/** Well inside a scheduled function's timeout. What is left stays due for the next run. */
const RUN_SECONDS = 240;

class Runner implements JobRunner {
  readonly run: JobRun;
  isSaved = false;
  private readonly endsAt: number;

  constructor(
    private readonly context: Context,
    job: string,
    seconds: number,
  ) {
    const now = context.now();
    this.endsAt = now.getTime() + seconds * 1000;
    this.run = {
      ...stored(newId()),
      job,
      day: context.today,
      startedAt: now.toISOString(),
      finishedAt: null,
      done: 0,
      failed: 0,
      failures: [],
    };
  }

  hasTime() {
    return this.context.now().getTime() < this.endsAt;
  }

  private noteFailure(recordId: string, error: unknown): void {
    logFailure(this.run.job, error, { job: this.run.job, recordId });
    if (this.run.failed++ < FAILURES_KEPT)
      this.run.failures.push({ recordId, cause: describeError(error) });
  }

  async attempt(label: string, work: () => Promise<unknown>): Promise<void> {
    await work().catch((error: unknown) => {
      this.noteFailure(label, error);
    });
  }

  private async take<Doc extends Stored>(task: Task<Doc>, record: Doc): Promise<void> {
    try {
      await task.process(this.context, record);
      if (++this.run.done % PROGRESS_EVERY === 0) await this.attempt('progress', () => this.save());
    } catch (error) {
      this.noteFailure(record.id, error);
      await this.attempt(record.id, () => task.postpone(this.context, record));
    }
  }

  async drain<Doc extends Stored>(task: Task<Doc>): Promise<void> {
    const due = toQuery(this.context.db, task.due(this.context)).limit(PAGE_SIZE);
    const query = task.fields ? due.select(...task.fields) : due;
    let previous = new Set<string>();
    const goesOn = () => this.hasTime() && !task.isHalted?.();
    while (goesOn()) {
      const page = (await query.get()).docs.map((doc) => ({ ...doc.data(), id: doc.id }) as Doc);
      // A record that could not even be put off would otherwise come round until time ran out.
      const fresh = page.filter(({ id }) => !previous.has(id));
      if (fresh.length === 0) return;
      previous = new Set(page.map(({ id }) => id));
      await this.save();
      const records = fresh.values();
      const work = async () => {
        for (const record of records) if (goesOn()) await this.take(task, record);
      };
      await Promise.all(Array.from({ length: RECORDS_AT_ONCE }, work));
    }
  }

  async sweep(pages: AsyncIterable<string[]>, work: (id: string) => Promise<unknown>) {
    for await (const ids of pages) {
      if (ids.length > 0) await this.save();
      for (const id of ids) {
        if (this.hasTime()) await this.attempt(id, () => work(id).then(() => this.run.done++));
      }
      if (!this.hasTime()) return;
    }
  }

  async save(): Promise<void> {
    this.isSaved = true;
    const expiresAt = new Date(this.endsAt + RUN_KEPT_MS);
    await this.context.db.doc(collections.jobRuns.doc(this.run.id)).set({ ...this.run, expiresAt });
    if (this.run.done + this.run.failed > 0) await signalActivity(this.context);
  }
}

/** Runs a job, keeping a record of its progress that admins can watch. */
export async function runJob(
  context: Context,
  name: string,
  job: Job,
  seconds = RUN_SECONDS,
): Promise<JobRun> {
  const runner = new Runner({ ...context, isInJob: true }, name, seconds);
  const { run } = runner;
  await runner.attempt(name, () => job(runner, context));
  run.finishedAt = context.now().toISOString();
  // Most runs find nothing to do. They share one record, so the others are easy to find.
  if (!runner.isSaved && run.failed === 0) run.id = `${name}-idle`;
  await runner.save();
  if (run.failed > 0)
    await reviewJobFaults(context).catch((error: unknown) => logFailure('job-faults', error));
  return run;
}
