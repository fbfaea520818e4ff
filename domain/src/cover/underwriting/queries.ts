import { ofMember, shape } from '../../shared/storage/query-shape';
import { underwritingCollections } from './records';

export const underwritingQueries = {
  exclusionsOf: (memberId: string) =>
    shape(underwritingCollections.exclusions, [ofMember(memberId)]),
};
