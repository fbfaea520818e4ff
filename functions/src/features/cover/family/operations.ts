import { familySchemas } from '@cobijo/domain/cover/family/operations';
import type { Operations } from '../../../platform/operation';
import { addRelative } from './add-relative';
import { correctRelative } from './correct-relative';
import { removeRelative, endRelative } from './remove-relative';
import { approveRelative, rejectRelative } from './review-relative';

export const familyOperations: Operations<typeof familySchemas> = {
  addRelative,
  removeRelative,
  approveRelative,
  rejectRelative,
  correctRelative,
  endRelative,
};
