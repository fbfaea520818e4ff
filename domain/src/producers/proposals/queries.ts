import type { DueMark } from '../../shared/storage/due-mark';
import { dueBefore, shape } from '../../shared/storage/query-shape';
import { proposalCollections } from './records';

const { proposals } = proposalCollections;

export const proposalQueries = {
  /** An accepted one goes on as its client's row. */
  unacceptedProposalsOf: (producerId: string) =>
    shape(
      proposals,
      [
        ['producerId', '==', producerId],
        ['status', 'in', ['sent', 'opened', 'declined']],
      ],
      ['createdAt', 'desc'],
    ),
  ownProposals: () => shape(proposals, [['producerId', '==', null]], ['createdAt', 'desc']),
  proposalsToDelete: (now: DueMark) => dueBefore(proposals, 'deleteDue', now),
};
