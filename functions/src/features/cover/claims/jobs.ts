import type { claimJobTexts } from '@cobijo/domain/cover/claims/jobs';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { reviewClaims } from '../../../core/ledger/review-claims';
import { transact } from '../../../platform/change';
import { markIn, type Jobs } from '../../../platform/jobs/job';

export const claimJobs: Jobs<typeof claimJobTexts> = {
  claims: (runner) =>
    runner.drain<Claim>({
      due: (context) => queries.dueClaims(markIn(context)),
      fields: ['memberId'],
      process: (context, { memberId }) =>
        transact(context, (change) => reviewClaims(change, memberId)),
      postpone: (context, { id }) =>
        context.db.doc(collections.claims.doc(id)).update({ workDue: markIn(context) }),
    }),
};
