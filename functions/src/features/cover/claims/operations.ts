import type { claimSchemas } from '@cobijo/domain/cover/claims/operations';
import type { Operations } from '../../../platform/operation';
import { addClaimDocument, attachClaimDocument } from './add-document';
import * as memberOperations from './member-operations';
import { detachClaimDocument, removeClaimDocument } from './remove-document';
import { fileClaim, reportClaim } from './report-claim';
import * as reviewOperations from './review-operations';

export const claimOperations: Operations<typeof claimSchemas> = {
  reportClaim,
  fileClaim,
  addClaimDocument,
  attachClaimDocument,
  removeClaimDocument,
  detachClaimDocument,
  ...memberOperations,
  ...reviewOperations,
};
