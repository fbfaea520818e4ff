import { memberCollections } from '../../people/members/records';
import { shape } from '../../shared/storage/query-shape';

const { members } = memberCollections;

export const familyQueries = {
  /** Oldest request first. Any instant is at least '0', and a null is not. */
  familiesWaiting: () =>
    shape(members, [['familyWaitingSince', '>=', '0']], ['familyWaitingSince', 'asc']),
  membersInsuring: (cuil: string) => shape(members, [['familyCuils', 'array-contains', cuil]]),
};
