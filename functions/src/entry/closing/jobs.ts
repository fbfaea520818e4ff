import type { journalJobTexts } from '@cobijo/domain/billing/journal/jobs';
import { openBooks } from '../../core/journal/books-state';
import { transact } from '../../platform/change';
import type { Jobs } from '../../platform/jobs/job';
import { finishClosings, unfinishedClosings } from './finish-closings';
import { reviewDueClosing } from './review-due-closing';

export const closingJobs: Jobs<typeof journalJobTexts> = {
  async closing({ attempt, hasTime }, context) {
    // So that screens learn soon after a deploy whether the journal has all the history.
    await openBooks(context);
    await attempt('queue', () => transact(context, reviewDueClosing));
    const [oldest] = await unfinishedClosings(context);
    if (oldest) await attempt(oldest.month, () => finishClosings(context, hasTime));
  },
};
