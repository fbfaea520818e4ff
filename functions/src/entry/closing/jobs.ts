import type { journalJobTexts } from '@cobijo/domain/billing/journal/jobs';
import { openBooks } from '../../core/journal/books-state';
import type { Jobs } from '../../platform/jobs/job';
import { finishClosings, unfinishedClosings } from './finish-closings';

export const closingJobs: Jobs<typeof journalJobTexts> = {
  async closing({ attempt, hasTime }, context) {
    // So that screens learn soon after a deploy whether the journal has all the history.
    await openBooks(context);
    const [oldest] = await unfinishedClosings(context);
    if (oldest) await attempt(oldest.month, () => finishClosings(context, hasTime));
  },
};
