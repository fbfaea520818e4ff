import type { healthSchemas } from '@cobijo/domain/cover/health/operations';
import type { Operations } from '../../../platform/operation';
import { readHealthFile } from './read-health-file';

export const healthOperations: Operations<typeof healthSchemas> = { readHealthFile };
