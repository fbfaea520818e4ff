import type { Day, Instant, Month } from '../../shared/calendar/days';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';

/** `dueClosings/next`: there while a month has ended and is not closed, to put that in the queue. */
export interface DueClosing extends Stored {
  /** The last month that has ended. Closing it closes the others. */
  month: Month;
  /** How many have ended and are open, this one included. */
  openMonths: number;
  since: Instant;
  /** When the insurer must be paid for the oldest of them, which takes its closing. */
  dueOn: Day | null;
}

export const accountingCollections = { dueClosings: collection<DueClosing>('dueClosings') };

export const DUE_CLOSING_ID = 'next';
