// For `*.clock.spec.ts` files, which start after all the others.
import { collections } from '@cobijo/domain/registry/collections';
import { DEMO_CLOCK_PATH } from '@cobijo/domain/shared/storage/demo-clock';
import { sandboxUrl } from '../../support/http';
import { drive } from '../../support/drive';
import { appStage } from '../../support/stages';

export const moveClockTo = (today: string) => drive(`${sandboxUrl}/clock`, { today });

/** Otherwise each jump would remind, and write to, every member that the other files left behind. */
export async function prepareClock() {
  const { db } = (await appStage()).services;
  const writer = db.bulkWriter();
  for (const { ref } of (await db.collection(collections.members.path).select().get()).docs)
    void writer.update(ref, { reminderDue: null, certificateDue: null, pricesSeen: null });
  for (const { ref } of (await db.collection(collections.signUpReminders.path).select().get()).docs)
    void writer.update(ref, { workDue: null });
  await writer.close();
}

/** The sandbox only moves the clock forward. */
export async function resetClock() {
  await (await appStage()).services.db.doc(DEMO_CLOCK_PATH).delete();
}
