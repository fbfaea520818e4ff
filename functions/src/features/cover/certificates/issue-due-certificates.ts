import { firstBusinessDay } from '@cobijo/domain/shared/calendar/business-days';
import { firstDayOf, monthOf, type Day } from '@cobijo/domain/shared/calendar/days';
import { dueFrom } from '@cobijo/domain/shared/storage/due-mark';
import { issueCertificates, pathsReadToIssue } from '../../../core/ledger/issue-certificates';
import { loadDecreedDays } from '../../../core/stores/decreed-days';
import { memberTask } from '../../../core/stores/member-task';
import type { Context } from '../../../platform/context';
import { markIn, type Job } from '../../../platform/jobs/job';

export function certificateTask(context: Context, decreed: readonly Day[]) {
  const month = monthOf(context.today);
  // Until the first business day, only what is left over from earlier months is due.
  const mark =
    context.today < firstBusinessDay(month, decreed) ? dueFrom(firstDayOf(month)) : markIn(context);
  return memberTask('certificateDue', mark, {
    fields: ['email'],
    reads: (member) => pathsReadToIssue(member, month),
    update: (change, member) => issueCertificates(change, member, { decreed }),
  });
}

/** Writes the records only. A PDF is rendered when someone first asks for it. */
export const issueDueCertificates: Job = async (runner, context) => {
  await runner.drain(certificateTask(context, await loadDecreedDays(context)));
};
