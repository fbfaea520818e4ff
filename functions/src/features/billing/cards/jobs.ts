import { cardJobTexts } from '@cobijo/domain/billing/cards/jobs';
import type { Jobs } from '../../../platform/jobs/job';
import { applyDueNotices } from './notices';
import { reconcile } from './reconcile';

export const cardJobs: Jobs<typeof cardJobTexts> = {
  notices: applyDueNotices,
  reconciliation: reconcile,
};
