import type { leadSchemas } from '@cobijo/domain/producers/leads/operations';
import type { Operations } from '../../../platform/operation';
import { noteLead } from './note-lead';

export const leadOperations: Operations<typeof leadSchemas> = { noteLead };
