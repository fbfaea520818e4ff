import { firstBusinessDay } from '@cobijo/domain/shared/calendar/business-days';
import { earliest, latest, monthOf, type Day } from '@cobijo/domain/shared/calendar/days';
import { dayDue } from '@cobijo/domain/shared/storage/due-mark';
import { reviewClaims } from '@cobijo/functions/core/ledger/review-claims';
import { loadDecreedDays } from '@cobijo/functions/core/stores/decreed-days';
import { certificateTask } from '@cobijo/functions/features/cover/certificates/issue-due-certificates';
import { reminderTask } from '@cobijo/functions/features/cover/terms/send-reminders';
import { transact } from '@cobijo/functions/platform/change';
import type { Customer } from '../stage/customer';

/**
 * Moves a customer's stage to a day, with the jobs doing their work on each day that has some.
 * They take this member alone, since the others are on days of their own.
 */
export async function passDays(customer: Customer, until: Day): Promise<void> {
  const { stage } = customer;
  const decreed = await loadDecreedDays(stage.context('system'));
  for (;;) {
    const member = await customer.member();
    const reminderDue = member.reminderDue && dayDue(member.reminderDue);
    const certificateDue = member.certificateDue && dayDue(member.certificateDue);
    const certifyOn =
      certificateDue && latest(certificateDue, firstBusinessDay(monthOf(certificateDue), decreed));
    const dueDays = [reminderDue, certifyOn].filter((day) => day !== null && day <= until) as Day[];
    stage.on(latest(stage.today, earliest(until, ...dueDays)));
    const context = stage.context('system');
    if (member.claims) await transact(context, (change) => reviewClaims(change, member.id));
    if (dueDays.length === 0) return;
    const isReminder = !!reminderDue && reminderDue <= stage.today;
    await (isReminder ? reminderTask(context) : certificateTask(context, decreed)).process(
      context,
      member,
    );
  }
}
