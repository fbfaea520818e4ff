import type { signUpJobTexts } from '@cobijo/domain/cover/sign-ups/jobs';
import type { SignUpReminders } from '@cobijo/domain/cover/sign-ups/records';
import { MAX_SIGN_UP_REMINDERS, nextReminder } from '@cobijo/domain/cover/sign-ups/reminders';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { dueFrom } from '@cobijo/domain/shared/storage/due-mark';
import { transact, type Change } from '../../../platform/change';
import { markIn, type Jobs } from '../../../platform/jobs/job';
import { queueMail } from '../../../platform/mail/queue-mail';
import { loadProspect } from './load-prospect';

async function remind(change: Change, memberId: string): Promise<void> {
  const path = collections.signUpReminders.doc(memberId);
  await change.prefetch([path, collections.members.doc(memberId)]);
  const reminders = await change.get(path);
  const member = await change.get(collections.members.doc(memberId));
  if (!member) change.delete(path);
  if (!member || !reminders) return;

  const prospect = await loadProspect(change.context, member);
  const { sends, nextOn } = nextReminder(reminders, prospect, change.today);
  const sentOn = sends ? [...reminders.sentOn, change.today] : reminders.sentOn;
  change.set(collections.signUpReminders, { ...reminders, sentOn, workDue: dueFrom(nextOn) });
  if (!sends) return;
  await queueMail(change, `${memberId}-${sentOn.length}`, member.email, {
    template: 'sign-up-reminder',
    memberId,
    isLast: sentOn.length === MAX_SIGN_UP_REMINDERS,
  });
}

export const signUpJobs: Jobs<typeof signUpJobTexts> = {
  signups: (runner) =>
    runner.drain<SignUpReminders>({
      due: (context) => queries.dueSignUpReminders(markIn(context)),
      fields: ['memberId'],
      process: (context, { id }) => transact(context, (change) => remind(change, id)),
      postpone: (context, { id }) =>
        context.db.doc(collections.signUpReminders.doc(id)).update({ workDue: markIn(context) }),
    }),
};
