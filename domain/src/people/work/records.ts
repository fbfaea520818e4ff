import type { Day, Instant } from '../../shared/calendar/days';
import { collection, type Path } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';

/** `work/{kind}_{recordId}`: a row of the staff's queue. It is derived, and lasts while its record waits. */
export interface WorkItem extends Stored {
  kind: string;
  recordId: string;
  /** The permission that it takes, or the uid of the one person who has it. */
  audience: string;
  title: string;
  memberId: string | null;
  subject: string;
  detail: string;
  since: Instant;
  dueOn: Day | null;
  /** Sorts by deadline and then by age. No two are equal. */
  rank: string;
  place: string;
}

/** `config/work` */
export interface WorkConfig extends Stored {
  /** The last day whose morning e-mails were decided. */
  toldOn: Day;
}

export const WORK_CONFIG_PATH: Path<WorkConfig> = 'config/work';

export const workCollections = {
  work: collection<WorkItem>('work'),
};
