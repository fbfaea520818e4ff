import { shape } from '../../shared/storage/query-shape';
import { carerCollections } from './records';

const { careInvitations, unattendedHolders } = carerCollections;

export const carerQueries = {
  proposedCarers: () => shape(careInvitations, [['awaitsOwner', '==', true]]),
  unattendedHolders: () => shape(unattendedHolders, []),
};
