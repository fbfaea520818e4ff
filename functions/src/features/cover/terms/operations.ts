import { termSchemas } from '@cobijo/domain/cover/terms/operations';
import type { Operations } from '../../../platform/operation';
import { endTerm } from './end-term';

export const termOperations: Operations<typeof termSchemas> = {
  endTerm,
};
