import { workKind } from '../../people/work/kind';
import { siteRoutes } from '../../shared/site-routes';
import { jobTitle } from './names';
import { jobQueries } from './queries';

export const jobWork = {
  job: workKind({
    names: ['tarea con fallas', 'tareas con fallas'],
    permission: 'jobs.manage',
    waiting: jobQueries.openJobFaults(),
    workOf: ({ isOpenFault, job, startedAt, finishedAt }) =>
      isOpenFault
        ? {
            subject: jobTitle(job),
            detail: finishedAt ? 'No pudo procesar todo' : 'Se cortó antes de terminar',
            since: startedAt,
            place: siteRoutes.adminJobs,
          }
        : null,
  }),
};
