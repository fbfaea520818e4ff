import { collections } from '@cobijo/domain/registry/collections';
import { transact } from '../../../platform/change';
import { recordOfKeptLink } from '../../../platform/kept-links';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';

/** The link only opens a page. Its button calls this, so a mail scanner stops nothing. */
export const stopSignUpReminders: Operation<'stopSignUpReminders'> = {
  access: 'anyone',
  async run(context, { token }) {
    await limitRate(context, 'publicCallsByAddress', context.address);
    return transact(context, async (change) => {
      const reminders = await recordOfKeptLink(change, collections.signUpReminders, token);
      if (reminders && !reminders.stoppedOn) {
        const stopped = { ...reminders, stoppedOn: change.today, workDue: null };
        change.set(collections.signUpReminders, stopped);
        change.audit('sign-up-reminders-stopped', reminders.memberId);
      }
      return { isStopped: reminders !== null };
    });
  },
};
