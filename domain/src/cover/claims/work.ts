import { workKind } from '../../people/work/kind';
import { adminClaimRouteOf } from '../../shared/site-routes';
import { claimQueries } from './queries';
import { taskName } from './timeline';

export const claimWork = {
  claim: workKind({
    names: ['siniestro por revisar', 'siniestros por revisar'],
    permission: 'health.review',
    waiting: claimQueries.claimsToReview(),
    workOf: ({ id, task, number, status, memberId, holderName, reportedAt }) =>
      task && {
        title: `Siniestro ${number}`,
        memberId,
        subject: holderName,
        detail: taskName(task.kind, status),
        since: reportedAt,
        dueOn: task.dueOn,
        place: adminClaimRouteOf(id),
      },
  }),
};
