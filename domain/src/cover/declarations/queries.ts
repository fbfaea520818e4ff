import { shape } from '../../shared/storage/query-shape';
import { declarationCollections } from './records';

const { declarations } = declarationCollections;

export const declarationQueries = {
  declarationsOf: (memberId: string) => shape(declarations(memberId), [], ['declaredAt', 'desc']),
};
