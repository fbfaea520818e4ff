import type { Instant } from '../../shared/calendar/days';
import { dueBefore, shape } from '../../shared/storage/query-shape';
import { exportCollections } from './records';

const { exportJobs } = exportCollections;

export const exportQueries = {
  exportJobs: () => shape(exportJobs, []),
  runningExportJobs: () => shape(exportJobs, [['status', '==', 'running']]),
  exportJobsOf: (uid: string) =>
    shape(exportJobs, [['requestedBy', '==', uid]], ['requestedAt', 'desc']),
  dueExportJobs: (now: Instant) => dueBefore(exportJobs, 'dueAt', now),
};
