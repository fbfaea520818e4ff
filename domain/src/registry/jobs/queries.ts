import { shape } from '../../shared/storage/query-shape';
import { jobCollections } from './records';

const { jobRuns } = jobCollections;

export const jobQueries = {
  jobRuns: () => shape(jobRuns, [], ['startedAt', 'desc']),
};
