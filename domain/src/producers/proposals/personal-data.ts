import { DELETE, personalData, withField } from '../../shared/personal-data/declaration';
import { proposalCollections, type Proposal } from './records';

const { proposals } = proposalCollections;

export const proposalPersonalData = {
  proposals: personalData<Proposal>(
    {
      find: ({ id }) => [withField(proposals, 'memberId', id)],
      erase: DELETE,
      download: {
        key: 'proposals',
        title: 'Propuestas que aceptó',
        contents: ({ planId, createdAt, since, note }) => ({
          planId,
          createdAt,
          acceptedOn: since,
          note,
        }),
      },
    },
    {
      find: ({ email }) => [withField(proposals, 'client.email', email)],
      erase: DELETE,
      download: {
        withheldBecause:
          'Registering an address does not prove that a proposal sent to it is about that member.',
      },
    },
  ),
};
