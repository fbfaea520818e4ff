import type { carerSchemas } from '@cobijo/domain/people/carers/operations';
import type { Operations } from '../../../platform/operation';
import { acceptCare, readCareInvitation, takeOverAccount } from './accept';
import { addHolder, setContactEmail } from './add-holder';
import { endCare, removeCarer } from './end-care';
import { dismissCareCase, offerCarer, removeContactEmail } from './help-holder';
import { inviteCarer, inviteHolder, withdrawCareInvitation } from './invite';
import { registerCarer, saveCarerDetails } from './register-carer';

export const carerOperations: Operations<typeof carerSchemas> = {
  registerCarer,
  saveCarerDetails,
  addHolder,
  setContactEmail,
  inviteCarer,
  inviteHolder,
  withdrawCareInvitation,
  readCareInvitation,
  acceptCare,
  takeOverAccount,
  endCare,
  removeCarer,
  offerCarer,
  removeContactEmail,
  dismissCareCase,
};
