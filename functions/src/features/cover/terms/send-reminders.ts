import { reminderOn } from '@cobijo/domain/cover/terms/reminders';
import { stateOn } from '@cobijo/domain/membership/standing';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { updateMember } from '../../../core/stores/member-store';
import { memberTask } from '../../../core/stores/member-task';
import { loadPriceConfig } from '../../../core/stores/price-list';
import type { Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { markIn, type Job } from '../../../platform/jobs/job';
import { mailIdOf, queueMail } from '../../../platform/mail/queue-mail';
import { priceNoticeTask } from '../../billing/prices/price-notice-task';
import { giveAgeNotice } from '../family/give-age-notice';

const FIELDS = ['email', 'membership', 'debit', 'lastReminder'] as const;
type Listed = Pick<Member, 'id' | (typeof FIELDS)[number]>;

function unsentReminder(member: Listed, today: Day) {
  const reminder = reminderOn(member, today);
  if (!reminder || reminder.key === member.lastReminder) return null;
  return { reminder, purpose: `${member.id}-${reminder.key}` };
}

function readsOf(member: Listed, today: Day): string[] {
  const unsent = unsentReminder(member, today);
  return unsent ? [collections.mail.doc(mailIdOf('reminder', unsent.purpose, member.email))] : [];
}

async function remind(change: Change, member: Member): Promise<void> {
  const [from, to] = [member.membership.state, stateOn(member.membership, change.today)];
  if (from !== to) change.audit('state-changed', member.id, { from, to });
  const unsent = unsentReminder(member, change.today);
  if (!unsent) return;
  const { reminder, purpose } = unsent;
  await queueMail(change, purpose, member.email, {
    template: 'reminder',
    memberId: member.id,
    ...reminder,
  });
  await updateMember(change, member.id, { lastReminder: reminder.key });
}

export const reminderTask = (context: Context) =>
  memberTask('reminderDue', markIn(context), {
    fields: [...FIELDS],
    reads: (member) => readsOf(member, context.today),
    async update(change, member) {
      await remind(change, member);
      await giveAgeNotice(change, member);
    },
  });

/**
 * Moves the stored state of the members who have reached a turning day, and tells them of it, of
 * new prices and of a child who reaches the age limit.
 */
export const sendReminders: Job = async (runner, context) => {
  await runner.drain(priceNoticeTask(await loadPriceConfig(context)));
  await runner.drain(reminderTask(context));
};
