import { dueMark, type DueMark } from '@cobijo/domain/shared/storage/due-mark';
import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import type { Stored } from '@cobijo/domain/shared/storage/stored';
import type { Context } from '../context';

/** Takes one kind of record whose "next due" field has come. */
export interface Task<Doc extends Stored> {
  /** Asked once, when the run starts, so nothing that the run puts off comes round again. */
  due: (context: Context) => QueryShape<Doc>;
  /** When set, only these are fetched of each due record. */
  fields?: (keyof Doc & string)[];
  /** While true, no further record is begun. The rest stay due for the next run. */
  isHalted?: () => boolean;
  /** Must move the record's due field, and be safe to run twice or twice at once. */
  process: (context: Context, record: Doc) => Promise<unknown>;
  /** Moves the due field after a failure, so that a bad record blocks nothing. */
  postpone: (context: Context, record: Doc) => Promise<unknown>;
}

export interface JobRunner {
  /** Works through a task's due records until none is left or the time runs out. */
  drain: <Doc extends Stored>(task: Task<Doc>) => Promise<void>;
  /** The same for what no query finds, such as files. What fails is met again at the next run. */
  sweep: (pages: AsyncIterable<string[]>, work: (id: string) => Promise<unknown>) => Promise<void>;
  /** One piece of work, whose failure is counted under `label` and stops nothing else. */
  attempt: (label: string, work: () => Promise<unknown>) => Promise<void>;
  /** For long work that keeps its own place, and must stop with the run. */
  hasTime: () => boolean;
}

export type Job = (runner: JobRunner, context: Context) => Promise<void>;

/** What a topic must implement, given the jobs that it declares. */
export type Jobs<Texts> = Record<keyof Texts, Job>;

/** Now, or some real minutes from now. A record marked now is due again at the next run. */
export const markIn = ({ today, now }: Context, minutes = 0): DueMark =>
  dueMark(today, new Date(now().getTime() + minutes * 60_000));
