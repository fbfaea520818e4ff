import type { journalJobTexts } from '@cobijo/domain/billing/journal/jobs';
import { loadBooksState } from '../../core/journal/books-state';
import type { Jobs } from '../../platform/jobs/job';
import { finishClosings, unfinishedClosings } from './finish-closings';

export const closingJobs: Jobs<typeof journalJobTexts> = {
  async closing({ attempt, hasTime }, context) {
    // So that screens learn soon after a deploy whether the journal has all the history.
    await loadBooksState(context);
    const [oldest] = await unfinishedClosings(context);
    if (oldest) await attempt(oldest.month, () => finishClosings(context, hasTime));
  },
};
