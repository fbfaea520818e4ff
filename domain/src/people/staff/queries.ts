import { shape } from '../../shared/storage/query-shape';
import { staffCollections } from './records';

const { activity, invitations, roles } = staffCollections;

export const staffQueries = {
  activity: () => shape(activity, [], ['markedAt', 'desc']),
  team: () => shape(roles, [['role', 'in', ['admin', 'staff']]]),
  invitations: () => shape(invitations, []),
};
