import { DELETE, personalData, withField } from '../../shared/personal-data/declaration';
import { leadCollections, type LeadNote } from './records';

export const leadPersonalData = {
  leadNotes: personalData<LeadNote>({
    find: ({ id }) => [withField(leadCollections.leadNotes, 'memberId', id)],
    erase: DELETE,
    download: {
      key: 'producerNotes',
      title: 'Notas de su productor',
      contents: ({ text }) => ({ text }),
    },
  }),
};
