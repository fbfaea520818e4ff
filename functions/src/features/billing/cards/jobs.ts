import { cardJobTexts } from '@cobijo/domain/billing/cards/jobs';
import type { Jobs } from '../../../platform/jobs/job';
import { findPaidCheckouts } from './find-paid-checkouts';
import { applyDueNotices } from './notices';
import { reconcile } from './reconcile';

export const cardJobs: Jobs<typeof cardJobTexts> = {
  checkouts: findPaidCheckouts,
  notices: applyDueNotices,
  reconciliation: reconcile,
};
