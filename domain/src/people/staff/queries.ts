import { shape } from '../../shared/storage/query-shape';
import { staffCollections } from './records';

const { activity } = staffCollections;

export const staffQueries = {
  activity: () => shape(activity, []),
};
