import type { proposalSchemas } from '@cobijo/domain/producers/proposals/operations';
import type { Operations } from '../../../platform/operation';
import { acceptProposal, addHolderByProposal, registerByProposal } from './accept-proposal';
import { createProposal } from './create-proposal';
import { mailProposal } from './mail-proposal';
import { noteProposal, renewProposal, withdrawProposal } from './manage-proposal';
import { declineProposal, openProposal } from './open-proposal';

export const proposalOperations: Operations<typeof proposalSchemas> = {
  createProposal,
  mailProposal,
  renewProposal,
  withdrawProposal,
  noteProposal,
  openProposal,
  declineProposal,
  acceptProposal,
  registerByProposal,
  addHolderByProposal,
};
