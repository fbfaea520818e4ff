import { staffSchemas } from '@cobijo/domain/people/staff/operations';
import type { Operations } from '../../../platform/operation';
import { grantAdmin } from './grant-admin';

export const staffOperations: Operations<typeof staffSchemas> = {
  grantAdmin,
};
