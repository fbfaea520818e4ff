import type { journalSchemas } from '@cobijo/domain/billing/journal/operations';
import type { Operations } from '../../platform/operation';
import { closeMonth } from './close-month';
import { previewClosing } from './preview-closing';

export const closingOperations: Operations<typeof journalSchemas> = { previewClosing, closeMonth };
