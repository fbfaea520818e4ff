import type { Day, Instant } from '../../shared/calendar/days';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';

/** `jobs/{id}`: one run of a scheduled job. */
export interface JobRun extends Stored {
  job: string;
  day: Day;
  startedAt: Instant;
  finishedAt: Instant | null;
  done: number;
  failed: number;
  failures: { recordId: string; cause: string }[];
  /** Whether it stands for its failing job in the staff's queue. See `judgeFaults`. */
  isOpenFault?: boolean;
}

export const jobCollections = {
  jobRuns: collection<JobRun>('jobs'),
};
