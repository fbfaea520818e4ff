import { ACTIVITY_MARKS, type ActivityMark } from '@cobijo/domain/people/staff/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Context } from './context';
import { logFailure } from './log';
import { newId, random } from './random';
import { stored } from './store';

/**
 * Tells admins' screens to take their totals again. It follows the change and is no part of it, so
 * that it can neither delay nor undo a payment. A lost one is made good by the next.
 */
export async function signalActivity({ db, isReplay }: Context): Promise<void> {
  if (isReplay) return;
  const record: ActivityMark = {
    ...stored(String(random(ACTIVITY_MARKS))),
    mark: newId(),
    markedAt: new Date().toISOString(),
  };
  try {
    await db.doc(collections.activity.doc(record.id)).set(record);
  } catch (error) {
    logFailure('activity', error);
  }
}
