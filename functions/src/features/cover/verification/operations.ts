import { verificationSchemas } from '@cobijo/domain/cover/verification/operations';
import type { Operations } from '../../../platform/operation';
import { issueCards } from './issue-cards';
import { verifyCover } from './verify-cover';

export const verificationOperations: Operations<typeof verificationSchemas> = {
  verifyCover,
  issueCards,
};
