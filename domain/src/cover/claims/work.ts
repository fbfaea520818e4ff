import { workKind } from '../../people/work/kind';
import { siteRoutes } from '../../shared/site-routes';
import { claimQueries } from './queries';
import { TASK_NAMES } from './timeline';

export const claimWork = {
  claim: workKind({
    names: ['siniestro por revisar', 'siniestros por revisar'],
    permission: 'health.review',
    waiting: claimQueries.claimsToReview(),
    workOf: ({ task, number, status, memberId, holderName, reportedAt }) =>
      task && {
        title: `Siniestro ${number}`,
        memberId,
        subject: holderName,
        detail: status === 'awaiting-proof' ? 'Espera documentación' : TASK_NAMES[task.kind],
        since: reportedAt,
        dueOn: task.dueOn,
        place: siteRoutes.adminClaims,
      },
  }),
};
