import type { sendSchemas } from '@cobijo/domain/support/sends/operations';
import type { Operations } from '../../../platform/operation';
import { sendToMember } from './send-to-member';

export const sendOperations: Operations<typeof sendSchemas> = { sendToMember };
