import { memberSchemas } from '@cobijo/domain/people/members/operations';
import type { Operations } from '../../../platform/operation';
import { changeEmail } from './change-email';
import { correctProfile } from './correct-profile';
import { discardEmailProposal } from './email-proposals';
import { saveProfile } from './save-profile';

export const memberOperations: Operations<typeof memberSchemas> = {
  saveProfile,
  correctProfile,
  changeEmail,
  discardEmailProposal,
};
