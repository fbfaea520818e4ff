import type { figureJobTexts } from '@cobijo/domain/business/figures/jobs';
import type { Job, Jobs } from '../../../platform/jobs/job';
import { advanceCount, openCount } from './count-figures';

/** Each page of members is one piece of the run. A page that fails is met again at the next run. */
const countFigures: Job = async (runner, context) => {
  let hasMore = false;
  async function* pages() {
    hasMore = (await openCount(context)) === 'more';
    for (let page = 1; hasMore; page++) {
      hasMore = false;
      yield [`page-${page}`];
    }
  }
  await runner.sweep(pages(), async () => {
    const failures = new Map<string, unknown>();
    const progress = await advanceCount(context, (memberId, error) =>
      failures.set(memberId, error),
    );
    hasMore = progress === 'more';
    for (const [memberId, error] of failures)
      await runner.attempt(memberId, () =>
        Promise.reject(error instanceof Error ? error : new Error(String(error))),
      );
  });
};

export const figureJobs: Jobs<typeof figureJobTexts> = { figures: countFigures };
