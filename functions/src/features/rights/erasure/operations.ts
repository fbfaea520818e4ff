import { erasureSchemas } from '@cobijo/domain/rights/erasure/operations';
import type { Operations } from '../../../platform/operation';
import { eraseMember } from './erase-member';

export const erasureOperations: Operations<typeof erasureSchemas> = {
  eraseMember,
};
