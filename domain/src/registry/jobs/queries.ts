import { shape } from '../../shared/storage/query-shape';
import { jobCollections } from './records';

const { jobRuns } = jobCollections;

export const jobQueries = {
  openJobFaults: () => shape(jobRuns, [['isOpenFault', '==', true]]),
  jobRuns: () => shape(jobRuns, [], ['startedAt', 'desc']),
};
