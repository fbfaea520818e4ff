import type { Stored } from '../../shared/storage/stored';

/** Several, so that simultaneous changes do not queue for one document. */
export const ACTIVITY_MARKS = 8;

/** `activity/{n}`: gets a new mark whenever an admin's totals may have changed. */
export interface ActivityMark extends Stored {
  mark: string;
}
