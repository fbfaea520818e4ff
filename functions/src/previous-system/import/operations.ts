import { importSchemas } from '@cobijo/domain/previous-system/import/operations';
import type { Operations } from '../../platform/operation';
import { importMember } from './import-member';

export const importOperations: Operations<typeof importSchemas> = {
  importMember,
};
